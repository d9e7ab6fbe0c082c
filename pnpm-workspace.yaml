packages:
  - packages/*

# Lets a plain script at the root import these packages by name.
publicHoistPattern:
  - "@three-ws/gate"
  - "@three-ws/home-bridge"
  - "@three-ws/home-test-instance"

# The scripts install with no terminal to answer from.
confirmModulesPurge: false

ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2
