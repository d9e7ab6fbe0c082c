import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { z } from 'zod';
import { checkout } from '../locations';

/** The built command of a package: `home-mcp`, `home-mcp-http` or `home-link`. */
export function builtBin(name: string): string {
  return join(checkout, 'packages', name, 'dist/index.js');
}

const textResult = z.object({ content: z.tuple([z.object({ text: z.string() })], z.unknown()) });

export interface StdioServer {
  client: Client;
  pid: number | null;
  /** Calls a tool, and parses the JSON in the first part of its result. */
  call(tool: string, args?: object): Promise<Record<string, unknown>>;
  stderr(): string;
  close(): Promise<void>;
}

/** Spawns the built stdio server as an MCP client does: it sees `env`, and little else of this environment. */
export async function stdioServer(env: Record<string, string>, bin = builtBin('home-mcp')): Promise<StdioServer> {
  // What a server keeps, such as the tripwire's guards, must reach neither the next test nor the developer's own folder.
  const XDG_DATA_HOME = mkdtempSync(join(tmpdir(), 'home-data-'));
  const command = { command: process.execPath, args: [bin], env: { XDG_DATA_HOME, ...env } };
  const transport = new StdioClientTransport({ ...command, stderr: 'pipe' });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => {
    stderr += chunk;
  });
  const client = new Client({ name: 'home-test-instance', version: '0.0.0' });
  await client.connect(transport).catch((cause: unknown) => {
    throw new Error(`The stdio server did not start.\n${stderr}`, { cause });
  });
  return {
    client,
    pid: transport.pid,
    async call(name, args = {}) {
      const { content } = textResult.parse(await client.callTool({ name, arguments: { ...args } }));
      return JSON.parse(content[0].text);
    },
    stderr: () => stderr,
    close: () => client.close().finally(() => rmSync(XDG_DATA_HOME, { recursive: true, force: true })),
  };
}
