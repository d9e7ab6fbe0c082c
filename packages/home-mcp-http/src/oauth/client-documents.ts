import { isFields, parseJson } from '@three-ws/home-bridge';
import type { Adapter, Client } from 'oidc-provider';
import type { Core } from '../core';
import { messageOf } from '../errors';
import { DAY, SECOND } from '../time';
import { storageAdapter } from './adapter';

const MOST_DOCUMENT_BYTES = 16 * 1024;
const MOST_UNKEPT = 200;
const KEPT_MS = 3650 * DAY;
const GONE = 410;

/**
 * Some clients are known only by a metadata document and a set of keys on their own site. The last good copy of each
 * is stored, because a client that gets `invalid_client` while that site is down throws its tokens away.
 */
export class ClientDocuments {
  /** Anyone can name a document, so it is stored only once its client has been given something. */
  readonly #unkept = new Map<string, string>();
  readonly #stored: Adapter;

  constructor(
    private readonly core: Core,
    private readonly fetchAfresh: typeof fetch,
  ) {
    this.#stored = storageAdapter(core, 'ClientDocument');
  }

  readonly fetch: typeof fetch = async (target, init) => {
    const url = String(target);
    try {
      const response = await this.fetchAfresh(target, init);
      if (response.status === GONE) return this.#stored.destroy(url).then(() => response);
      const text = await documentIn(response, url);
      this.#remember(url, text);
      return new Response(text, { headers: response.headers });
    } catch (error) {
      const copy = await this.#stored.find(url);
      if (!copy) throw error;
      this.core.log.warn({ url, reason: messageOf(error) }, "using the last good copy of a client's document");
      return new Response(String(copy.text));
    }
  };

  async keep({ clientId, jwksUri }: Client): Promise<void> {
    for (const url of [clientId, jwksUri ?? '']) {
      const text = this.#unkept.get(url);
      if (text) await this.#stored.upsert(url, { text }, KEPT_MS / SECOND);
      this.#unkept.delete(url);
    }
  }

  #remember(url: string, text: string): void {
    this.#unkept.set(url, text);
    const [oldest = ''] = this.#unkept.keys();
    if (this.#unkept.size > MOST_UNKEPT) this.#unkept.delete(oldest);
  }
}

/** Throws on anything else that a site may serve in its place, such as a maintenance page with status 200. */
async function documentIn(response: Response, url: string): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response.body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_DOCUMENT_BYTES) throw new Error('The document is too large');
  }
  const text = bytes.toString();
  const document = response.status === 200 ? parseJson(text) : undefined;
  const isClients = isFields(document) && (document.client_id === url || Array.isArray(document.keys));
  // A list is a client's `sector_identifier_uri`.
  if (isClients || Array.isArray(document)) return text;
  throw new Error(`The site answered ${response.status} without the document`);
}
