import type { Fields } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import { isFields, parseJson } from '../json';
import { isBridgeRequest } from './surface';
import type { RestRequest, RestResponse, Transport } from './transport';

/** REST requests for as long as one socket lives. A status other than 200 rejects with `call_failed`. */
export class Rest {
  readonly #transport: Transport;
  readonly #deadline: number;
  readonly #inFlight = new Set<AbortController>();
  #refusal?: HomeBridgeError;

  constructor(transport: Transport, deadline: number) {
    this.#transport = transport;
    this.#deadline = deadline;
  }

  async request(request: RestRequest): Promise<RestResponse> {
    if (this.#refusal) throw this.#refusal;
    if (!isBridgeRequest(request)) throw badRequest('invalid', 'That is not a path which the bridge may request.');
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), this.#deadline);
    this.#inFlight.add(attempt);
    const response = await this.#transport.request(request, attempt.signal).finally(() => {
      clearTimeout(timer);
      this.#inFlight.delete(attempt);
    });
    if (response.status === 200) return response;
    const error = httpError(response);
    // Each 401 counts toward a ban of this address, so one is all that there will be.
    if (response.status === 401) this.#refusal = error;
    throw error;
  }

  async json(method: RestRequest['method'], path: string, body?: Fields): Promise<Fields | undefined> {
    return fieldsOf(await this.request({ method, path, body: body && JSON.stringify(body) }));
  }

  close(): void {
    this.#refusal = new HomeBridgeError('not_connected', 'Not connected to Home Assistant. Nothing was sent.');
    for (const attempt of this.#inFlight) attempt.abort();
  }
}

function fieldsOf({ body }: RestResponse): Fields | undefined {
  const value = parseJson(body.toString());
  return isFields(value) ? value : undefined;
}

function httpError(response: RestResponse): HomeBridgeError {
  const { status } = response;
  const cause = fieldsOf(response);
  const said = cause?.message;
  const message = `Home Assistant answered HTTP ${status}${typeof said === 'string' ? `: ${said}` : '.'}`;
  // A proxy gives these when it loses Home Assistant, whether or not the request got through.
  const code = status === 502 || status === 504 ? 'outcome_unknown' : 'call_failed';
  return new HomeBridgeError(code, message, { reason: `http_${status}`, cause });
}
