import { newFormSerial } from '../../src/accounts/proof';
import { softwarePasskey } from './software-passkey';

type Fields = Record<string, string>;

/** Where requests go, and the origin that the server believes it has. They differ for a replica. */
export interface Site {
  url: string;
  publicUrl: string;
}

const ENTITIES: Fields = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
const decode = (markup: string) => markup.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);

/** Someone at the pages, without a browser: keeps cookies, posts forms and gives proof. */
export class Person {
  readonly cookies = new Map<string, string>();
  passkey?: ReturnType<typeof softwarePasskey>;
  csrf = '';

  constructor(
    public site: Site,
    readonly name = 'owner',
    public password = 'correct horse battery staple',
  ) {}

  /** Creates an account from a one-time link. A passkey makes each later proof much quicker than a password. */
  static async join(
    site: Site & { setupLink?: string },
    { link = site.setupLink, name = 'owner', passkey = true } = {},
  ) {
    const person = new Person(site, name);
    const page = ok(await person.post(String(link), { name, new_password: person.password }));
    if (page.location) await person.get(page.location);
    if (passkey) await person.createPasskey(page);
    return person;
  }

  /** `target` is a URL, or a path under /smart-home. Redirects are not followed. */
  async send(target: string, init: RequestInit = {}, site = this.site) {
    const { pathname, search } = urlOf(target);
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, ...init.headers };
    const response = await fetch(site.url + pathname + search, { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    const html = await response.text();
    this.csrf = /name="csrf" value="([^"]+)"/.exec(html)?.[1] ?? this.csrf;
    const location = response.headers.get('location');
    return {
      status: response.status,
      headers: response.headers,
      location: location === null ? '' : new URL(location, site.publicUrl).href,
      html,
      text: decode(html.replace(/<\/?(?:bdi|strong|code|a)\b[^>]*>/g, '').replace(/<[^>]*>/g, ' ')).replace(
        /\s+/g,
        ' ',
      ),
      /** What the page offers to copy: a key, a link or a pairing code. */
      copyable: [...html.matchAll(/class="copy"><code>([^<]*)/g)].map(([, text = '']) => decode(text)),
    };
  }

  get(target: string) {
    return this.send(target);
  }

  post(target: string, fields: Fields = {}, { headers = {}, site = this.site } = {}) {
    const body = new URLSearchParams({ csrf: this.csrf, ...fields });
    return this.send(target, { method: 'POST', body, headers: { origin: site.publicUrl, ...headers } }, site);
  }

  /** The fields that prove one post to `target`. */
  async proof(target: string, options = {}): Promise<Fields> {
    if (!this.passkey) return { password: this.password, once: newFormSerial() };
    const { html } = await this.post('/proof-challenge', { path: urlOf(target).pathname });
    return { passkey: this.passkey.get(JSON.parse(html).challenge, options) };
  }

  async prove(target: string, fields: Fields = {}) {
    return this.post(target, { ...fields, ...(await this.proof(target)) });
  }

  async signIn() {
    const answer = await this.post('/sign-in', { name: this.name, password: this.password });
    await this.get('/account');
    return answer;
  }

  /** Takes the redirect that follows fresh proof. */
  async createPasskey({ location }: { location: string }) {
    const { challenge } = JSON.parse(ok(await this.post(`${location}/challenge`)).html);
    const passkey = softwarePasskey(this.site.publicUrl);
    ok(await this.post(location, { passkey: passkey.create(challenge) }));
    this.passkey = passkey;
  }

  async invite(name: string, options = {}) {
    const [link] = ok(await this.prove('/people/invite', { label: name })).copyable;
    return Person.join(this.site, { link, name, ...options });
  }

  /** Returns the house's id. Tests have one Home Assistant to stand for many, so a second entry is added as a copy. */
  async connectHouse({ baseUrl, token }: { baseUrl: string; token: string }) {
    const page = ok(await this.prove('/houses/new/token', { url: baseUrl, token }));
    const ticket = /name="ticket" value="([^"]+)"/.exec(page.html)?.[1];
    return idIn((ticket ? ok(await this.post('/houses/new/again', { ticket, choice: 'copy' })) : page).location);
  }

  /** For the operator. Returns someone with a new account, and this role in the house. */
  async inviteToHouse(houseId: string, name: string, role = 'member') {
    const [link] = ok(await this.prove(`/houses/${houseId}/invite`, { label: name, role })).copyable;
    return Person.join(this.site, { link: link?.replace('/welcome/', '/join/'), name });
  }

  /** Makes a house that waits for its link, or a new code for one. */
  async pairingCode(houseId?: string, name = 'Home') {
    const made = ok(await this.prove(houseId ? `/houses/new/link?house=${houseId}` : '/houses/new/link', { name }));
    // Release 0.1.0, which some tests run, shows the code at once.
    const page = made.location ? await this.get(made.location) : made;
    return { houseId: String(/href="\/smart-home\/houses\/([\w-]+)"/.exec(page.html)?.[1]), code: page.copyable[1] };
  }

  async personalKey(house: string, { level = 'control', name = 'Test assistant' } = {}) {
    return ok(await this.prove('/assistants/key', { name, house, level })).copyable[0];
  }

  async setRules(houseId: string, { allowed = '', guarded = '' }) {
    const path = `/houses/${houseId}/lists`;
    const revision = String(/name="revision" value="(\d+)"/.exec((await this.get(path)).html)?.[1]);
    return this.prove(path, { allowed, guarded, revision });
  }
}

const urlOf = (target: string) => new URL(URL.canParse(target) ? target : `http://localhost/smart-home${target}`);

const idIn = (location: string) => String(location.split('/').at(-1));

function ok<Page extends { status: number; text: string }>(page: Page): Page {
  if (page.status >= 400) throw new Error(`The page answered ${page.status}: ${page.text}`);
  return page;
}
