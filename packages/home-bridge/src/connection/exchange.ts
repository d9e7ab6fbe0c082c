import { request as httpRequest, type IncomingMessage } from 'node:http';
import { HomeBridgeError } from '../errors';
import type { HouseAddress } from './address';
import { dial, type Line, type NetworkOptions, proxyHeaders } from './dial';
import { networkFault } from './faults';
import { MAX_MESSAGE_BYTES, type RestRequest, type RestResponse } from './transport';

interface HttpRequest extends RestRequest {
  readonly headers?: Readonly<Record<string, string>>;
}

/** One HTTP request on a connection of its own. It follows no redirect and is never repeated. */
export async function exchange(
  address: HouseAddress,
  network: NetworkOptions,
  { method, path, headers, body }: HttpRequest,
  signal: AbortSignal,
): Promise<RestResponse> {
  let line: Line | undefined;
  const giveUp = () => line?.drop();
  signal.addEventListener('abort', giveUp);
  try {
    signal.throwIfAborted();
    const allHeaders = { ...proxyHeaders(network), ...headers, host: address.host };
    line = dial(address, network);
    const { stream } = line;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method, path: `${address.path}${path}`, headers: allHeaders };
      httpRequest({ ...options, createConnection: () => stream }, resolve)
        .on('error', reject)
        .end(body);
    });
    const contentType = response.headers['content-type'] ?? '';
    return { status: response.statusCode ?? 0, contentType, body: await readBody(response) };
  } catch (cause) {
    if (!line?.established() || cause instanceof HomeBridgeError)
      throw networkFault(signal.aborted ? undefined : cause, address);
    throw new HomeBridgeError('outcome_unknown', `${address.host} did not finish its answer.`, { cause });
  } finally {
    signal.removeEventListener('abort', giveUp);
    line?.stream.destroy();
  }
}

async function readBody(response: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) throw new HomeBridgeError('call_failed', "Home Assistant's answer is over 64 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
