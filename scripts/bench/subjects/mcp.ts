import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

export type ToolCall = readonly [tool: string, args: Record<string, unknown>];

export interface Program {
  command: string;
  args?: string[];
  env: Record<string, string>;
  cwd?: string;
}

/** Every server is timed through the same client, that of the official SDK. */
export interface McpServer {
  client: Client;
  pid?: number | null;
  /** The text of the result. An error result throws. */
  ask(...call: ToolCall): Promise<string>;
  close(): Promise<void>;
}

async function connect(transport: Transport): Promise<McpServer> {
  const client = new Client({ name: 'bench', version: '0.0.0' });
  await client.connect(transport);
  return {
    client,
    async ask(name, args) {
      const { content, isError } = (await client.callTool({ name, arguments: args })) as CallToolResult;
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
      if (isError) throw new Error(`${name} ${JSON.stringify(args)} failed: ${text.slice(0, 1000)}`);
      return text;
    },
    close: () => client.close(),
  };
}

export async function overStdio(program: Program): Promise<McpServer> {
  const transport = new StdioClientTransport({ ...program, stderr: 'ignore' });
  return { ...(await connect(transport)), pid: transport.pid };
}

export function overHttp(url: string, token?: string): Promise<McpServer> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  // The SDK hands every request the same signal, on which `fetch` would pile up listeners by the thousand.
  const send: typeof fetch = (target, init) =>
    fetch(target, init?.method === 'POST' ? { ...init, signal: null } : init);
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch: send }));
}
