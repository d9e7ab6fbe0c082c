#!/usr/bin/env node
import { loadTestInstance } from './bootstrap.mjs';

const { runCommandLine } = await loadTestInstance();
process.exitCode = await runCommandLine(process.argv.slice(2));
