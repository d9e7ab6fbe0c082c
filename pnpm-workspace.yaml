packages:
  - packages/*

# Lets a plain script at the root import the workspace packages by name.
publicHoistPattern:
  - "@three-ws/*"

ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2
