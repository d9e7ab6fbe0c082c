import { Connection, directTransport } from '@three-ws/home-bridge';
import ky from 'ky';

export interface HouseAddress {
  baseUrl: string;
  token: string;
}

export type Message = { type: string } & Record<string, unknown>;

/** A straight line to Home Assistant, with no gate. */
export interface HouseClient extends HouseAddress {
  send<Result = unknown>(message: Message): Promise<Result>;
  /** The current socket, for subscriptions. */
  socket(): Promise<Connection>;
  /** `path` follows `/api/`. */
  rest<Result = unknown>(method: 'GET' | 'POST' | 'DELETE', path: string, json?: object): Promise<Result>;
  close(): Promise<void>;
}

/** Long enough for a machine that is busy with other tests. */
const PATIENCE = { connect: 30_000, command: 120_000, heartbeat: 120_000 };

/** The client connects on first use, and again after the house has restarted. */
export function houseClient(address: HouseAddress): HouseClient {
  let latest: Promise<Connection> | undefined;

  function connection(): Promise<Connection> {
    const open = () => Connection.open(directTransport(address), PATIENCE);
    latest = latest?.then((earlier) => (earlier.isOpen ? earlier : open()), open) ?? open();
    return latest;
  }

  return {
    baseUrl: address.baseUrl,
    token: address.token,
    send: async <Result>(message: Message) => (await connection()).send<Result>(message),
    socket: connection,
    async rest<Result>(method: string, path: string, json?: object) {
      const response = await ky(`api/${path}`, {
        prefixUrl: address.baseUrl,
        headers: { authorization: `Bearer ${address.token}` },
        method,
        json,
        retry: 0,
        timeout: PATIENCE.command,
        throwHttpErrors: false,
      });
      if (!response.ok) throw new Error(`${method} /api/${path} gave ${response.status}: ${await response.text()}`);
      return response.json<Result>();
    },
    async close() {
      (await latest?.catch(() => undefined))?.close();
    },
  };
}

export async function withClient<T>(address: HouseAddress, work: (client: HouseClient) => Promise<T>): Promise<T> {
  const client = houseClient(address);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}
