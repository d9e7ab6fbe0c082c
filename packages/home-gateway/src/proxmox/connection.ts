import { HomeBridgeError, isFields, parseJson, redact, redactText } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { headerSecrets, type ProxyHeaders } from '@three-ws/settings';
import ky from 'ky';
import { upstreamUrl } from '../upstreams/address';
import { readCredential, readHeaders } from '../upstreams/credentials';
import { deniedError, upstreamFetch } from '../upstreams/http';
import { withRetries } from '../upstreams/retries';
import type { Target } from '../upstreams/targets';

/** All that the plugin can do with a Proxmox cluster. Paths start below `/api2/json`, and give the redacted `data`. */
export interface Proxmox {
  /** Tried a second time after a transport fault. */
  readonly get: (path: string) => Promise<unknown>;
  /** Never repeated. */
  readonly post: (path: string) => Promise<unknown>;
  /** Connects afresh, and throws if the plugin would not work. */
  readonly probe: () => Promise<void>;
}

type Request = (method: 'GET' | 'POST', path: string) => Promise<unknown>;

const DEADLINE_MS = 8000;
const TOKEN = /^(?:PVEAPIToken=)?(?<token>[!-~]+@[\w.-]+![\w.-]+=(?<secret>[!-~]+))$/;

export function proxmoxCapability(target: Target, credentials: string | undefined): Proxmox {
  const open = async () =>
    connect(
      await readCredential(credentials, target.credential),
      await readHeaders(credentials, target.headers),
      target,
    );
  const retries = withRetries(open);
  return Object.freeze<Proxmox>({
    get: (path) => retries.read((request) => request('GET', path)),
    post: (path) => retries.write((request) => request('POST', path)),
    async probe() {
      const request = await open();
      await request('GET', 'cluster/resources?type=vm');
    },
  });
}

function connect(credential: string, headers: ProxyHeaders, target: Target): Request {
  const { token, secret } = TOKEN.exec(credential)?.groups ?? {};
  if (token === undefined || secret === undefined) {
    throw new HomeBridgeError('auth', `The credential "${target.credential}" must read USER@REALM!TOKENID=SECRET.`);
  }
  const secrets = [token, secret, ...headerSecrets(headers)];
  const url = upstreamUrl(target.url ?? '', target.allowInsecureHttp);
  const send = upstreamFetch(url, target.ca, headers);
  const api = ky.create({
    prefixUrl: `${url.origin}${url.pathname.replace(/\/(?:api2\/json\/?)?$/, '')}/api2/json`,
    retry: 0,
    timeout: false,
    throwHttpErrors: false,
    fetch: (input) => {
      const { url: address, method, signal } = new Request(input);
      return send(address, { method, signal, headers: { authorization: `PVEAPIToken=${token}` } });
    },
  });

  return async (method, path) => {
    const response = await api(path, { method, signal: AbortSignal.timeout(DEADLINE_MS) });
    const body = parseJson(await response.text());
    if (response.ok && isFields(body)) return redact(body.data, { values: secrets });
    if (response.ok) throw new HomeBridgeError('outcome_unknown', 'The answer is not from the Proxmox API.');
    // Proxmox gives its reason in the status line, and newer versions in the body as well.
    const reason = isFields(body) && typeof body.message === 'string' ? body.message : response.statusText;
    const shown = cleanName(redactText(reason, secrets), 300);
    throw (
      deniedError(response.status, shown) ??
      new HomeBridgeError('call_failed', `Proxmox answered HTTP ${response.status}: ${shown}`)
    );
  };
}
