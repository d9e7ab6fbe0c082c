// Run once by the build, with a short session on stdin, so that the cache holds what a real start needs.
import { writeFileSync } from 'node:fs';
import { CODE_CACHE, runBundle } from './bundle';

const script = runBundle();
process.once('exit', () => writeFileSync(CODE_CACHE, script.createCachedData()));
