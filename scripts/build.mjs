import { buildAll } from './bootstrap.mjs';

buildAll();
