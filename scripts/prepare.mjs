// npm runs this when it installs from a git URL, and then packs the root's `files`: the stdio server alone.
import { basename } from 'node:path';
import { build } from './bootstrap.mjs';

// pnpm runs it too, at the end of the install that `build` starts.
if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) build('home-mcp');
