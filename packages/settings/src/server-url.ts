import { isPrivateLiteral } from './private-address';
import { SettingsError } from './settings-error';

/** The server's origin, from its address or that of any of its pages. */
export function parseServerUrl(text: string): string {
  const url = toUrl(text);
  // The text is never echoed: it may be a code or a token in the wrong setting.
  if (!url) throw new SettingsError(["expected the hosted server's address, such as https://home.example.com."]);
  if (url.username || url.password) throw new SettingsError(['leave the user name and password out of the address.']);
  if (url.protocol === 'https:') return url.origin;
  if (!isPrivate(url)) {
    throw new SettingsError([
      'must start with https://, unless the server is at a private or loopback IP address such as http://192.168.1.20:8780.',
    ]);
  }
  // No name is looked up for a connection without TLS, since the answer could lead anywhere.
  if (url.hostname === 'localhost') url.hostname = '127.0.0.1';
  return url.origin;
}

function toUrl(text: string): URL | null {
  if (/\s/.test(text)) return null;
  if (/^(?:http|ws)s?:\/\//i.test(text)) return URL.parse(text.replace(/^ws/i, 'http'));
  if (text.includes('://') || /^https?\b[:/]/i.test(text)) return null;
  // Browsers hide the scheme.
  const plain = URL.parse(`http://${text}`);
  return plain && isPrivate(plain) && plain.port !== '443' ? plain : URL.parse(`https://${text}`);
}

function isPrivate({ hostname }: URL): boolean {
  return hostname === 'localhost' || isPrivateLiteral(hostname);
}
