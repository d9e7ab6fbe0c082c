#!/usr/bin/env node
import { redactText } from '@three-ws/home-bridge';
import { runCli } from './cli';

// Node's own report would print the whole line of minified code that threw.
process.on('uncaughtException', (error) => {
  process.stderr.write(`home-mcp crashed: ${redactText(String(error.stack ?? error))}\n`);
  process.exit(1);
});

process.exitCode = await runCli(process.argv.slice(2), process.env);
