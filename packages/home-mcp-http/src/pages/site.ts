import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { checkProof } from '../accounts/proof';
import { endSession, findVisitor, SESSION_MS, startSession, type Visitor } from '../accounts/sessions';
import { type Core, PAGES } from '../core';
import { Rejection } from '../errors';
import { type HttpContext, type HttpEnv, readBody } from '../http/request';
import { hashToken } from '../secrets';
import { SECOND } from '../time';
import { pageInView, signedInAs, signInAndReturn, signInButton } from './coming-back';
import { Form } from './forms';
import { type Page, pageHeaders, problemPage, renderPage } from './layout';
import { button, type Content } from './parts';

const COOKIE = 'home-session';
const MOST_FORM_BYTES = 64 * 1024;

/** One request for a page, by anyone. */
export interface Call {
  readonly c: HttpContext;
  readonly form: Form;
  /** The `:id` in the route. */
  readonly id: string;
}

/** One request for a page, by someone who is signed in. */
export interface Visit extends Call {
  readonly visitor: Visitor;
}

type Handler<Request> = (request: Request) => Page | Response | Promise<Page | Response>;

/** A page with a form that posts to its own address. A `Rejection` from `submit` shows the page again, with the reason. */
interface FormPage<Request> {
  readonly show: Handler<Request>;
  readonly submit: Handler<Request>;
}

/** Every page is added through one of these methods, so none can miss the checks that its kind needs. */
export class Site {
  readonly routes = new Hono<HttpEnv>();

  constructor(private readonly core: Core) {}

  view(path: string, show: Handler<Visit>): void {
    this.#add('GET', path, this.#signedIn(show));
  }

  /** A post that cannot widen access. */
  action(path: string, submit: Handler<Visit>): void {
    this.#add('POST', path, this.#signedIn(submit));
  }

  /** A form that cannot widen access. */
  plainForm(path: string, page: FormPage<Visit>): void {
    this.view(path, page.show);
    this.action(path, submitOrExplain(page));
  }

  /** A form whose `submit` runs only after fresh proof. */
  provenForm(path: string, { show, submit }: FormPage<Visit>): void {
    this.plainForm(path, {
      show,
      submit: async (visit) => {
        const { c, form, visitor } = visit;
        const proof = { passkey: form.get('passkey'), password: form.get('password'), serial: form.get('once') };
        await checkProof(this.core, visitor, c.req.path, proof).catch((error) => {
          this.core.log.warn({ account: visitor.account.id, route: path }, 'proof refused');
          throw error;
        });
        return submit(visit);
      },
    });
  }

  openView(path: string, show: Handler<Call>): void {
    this.#add('GET', path, show);
  }

  /** For signing in and joining, where there is no session yet. */
  openForm(path: string, page: FormPage<Call>): void {
    this.openView(path, page.show);
    this.openAction(path, submitOrExplain(page));
  }

  openAction(path: string, submit: Handler<Call>): void {
    this.#add('POST', path, submit);
  }

  /** Only the cookie counts. An assistant's token opens no page. */
  async visitorOf(c: HttpContext): Promise<Visitor | undefined> {
    const token = getCookie(c, COOKIE, 'host');
    return token ? findVisitor(this.core, token) : undefined;
  }

  /** Takes the place of the session that this browser had. Returns the new one's token. */
  async signIn(c: HttpContext, accountId: string): Promise<string> {
    const before = await this.visitorOf(c);
    if (before) await endSession(this.core.db, before);
    const token = await startSession(this.core.db, accountId);
    setCookie(c, COOKIE, token, { prefix: 'host', httpOnly: true, sameSite: 'Lax', maxAge: SESSION_MS / SECOND });
    return token;
  }

  forgetSession(c: HttpContext): void {
    deleteCookie(c, COOKIE, { prefix: 'host' });
  }

  #add(method: 'GET' | 'POST', path: string, handler: Handler<Call>): void {
    this.routes.on(method, path, async (c) => {
      if (method === 'POST' && c.req.header('origin') !== this.core.publicUrl) {
        throw new Rejection(`This form can only be sent from a page at ${this.core.publicUrl}.`, 403);
      }
      const form = new Form(method === 'POST' ? await readBody(c.env.incoming, MOST_FORM_BYTES) : '');
      return respond(c, await handler({ c, form, id: c.req.param('id') ?? '' }));
    });
  }

  #signedIn(handler: Handler<Visit>): Handler<Call> {
    return async (call) => {
      const { c, form } = call;
      const visitor = await this.visitorOf(c);
      const posted = c.req.method === 'POST';
      if (!visitor) {
        if (!posted) return goTo(c, signInAndReturn(c));
        return turnAway(c, new Rejection('You are not signed in, so nothing was done.', 403), signInButton(c));
      }
      if (posted && hashToken(form.get('csrf')) !== hashToken(visitor.csrfToken)) {
        const again = button(PAGES + pageInView(c), 'Open it again', 'wide primary');
        return turnAway(c, new Rejection('This form is out of date, so nothing was done.', 403), again);
      }
      try {
        return await handler({ ...call, visitor });
      } catch (error) {
        if (!(error instanceof Rejection && (error.status === 403 || error.status === 404))) throw error;
        return turnAway(c, error, signedInAs(c, visitor));
      }
    };
  }
}

export function turnAway(c: HttpContext, { status, message }: Rejection, wayOn: Content): Promise<Response> {
  return respond(c, problemPage(status, message, wayOn), status);
}

/** `path` is under the pages' root. */
export function goTo(c: HttpContext, path: string): Response {
  return c.redirect(PAGES + path, 303);
}

export async function respond(c: HttpContext, reply: Page | Response, status: ContentfulStatusCode = 200) {
  return 'title' in reply ? c.body(await renderPage(reply), status, pageHeaders(reply)) : reply;
}

function submitOrExplain<Request extends Call>({ show, submit }: FormPage<Request>): Handler<Request> {
  return async (request) => {
    try {
      return await submit(request);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      const { c, form } = request;
      form.problem = error.message;
      c.header('retry-after', error.retryAfterSeconds?.toString());
      try {
        return respond(c, await show(request), error.status);
      } catch (unshown) {
        // The form may not show either, as while its house is away. That is not why the post was refused.
        throw unshown instanceof Rejection ? error : unshown;
      }
    }
  };
}
