import type { Script } from 'node:vm';

// An `import` of a built-in module loads all that it exports lazily, which costs milliseconds.
const fs = process.getBuiltinModule('node:fs');
const vm = process.getBuiltinModule('node:vm');
const { createRequire } = process.getBuiltinModule('node:module');

const BUNDLE = new URL('house-only.cjs', import.meta.url);
export const CODE_CACHE = new URL('house-only.cache', import.meta.url);

export function savedCodeCache(): Buffer | undefined {
  return fs.existsSync(CODE_CACHE) ? fs.readFileSync(CODE_CACHE) : undefined;
}

/**
 * Runs the bundle of `house-only.ts`. Compiling it is a third of the start-up, so the build saves V8's compiled code, which
 * Node 20 only accepts through `vm`. V8 ignores a cache from another version of itself, and compiles as usual.
 */
export function runBundle(cachedData?: Buffer): Script {
  const source = `(function (require) {${fs.readFileSync(BUNDLE, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: BUNDLE.href, cachedData });
  script.runInThisContext()(createRequire(BUNDLE));
  return script;
}
