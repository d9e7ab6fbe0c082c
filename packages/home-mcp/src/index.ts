#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { redactText } from '@three-ws/home-bridge';
import { version } from '../package.json';
import { runCli } from './cli';

// Node's own report would print the whole line of minified code that threw.
process.on('uncaughtException', (error) => {
  process.stderr.write(`home-mcp crashed: ${redactText(String(error.stack ?? error))}\n`);
  process.exit(1);
});
// Left to grow, V8's heap adds 15 to 45 MB of garbage, and the server misses its memory target.
setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size');
process.exitCode = await runCli(process.argv.slice(2), { env: process.env, version });
