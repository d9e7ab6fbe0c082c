import { redactText } from '@three-ws/home-bridge';
import { version } from '../../package.json';
import { runCli } from '../cli';
import type { Runtime } from '../setup';

export async function main(openGateway?: Runtime['openGateway']): Promise<void> {
  // Node's own report would print the whole line of minified code that threw.
  process.on('uncaughtException', (error) => {
    process.stderr.write(`home-mcp crashed: ${redactText(String(error.stack ?? error))}\n`);
    process.exit(1);
  });
  process.exitCode = await runCli(process.argv.slice(2), { env: process.env, version, openGateway });
}
