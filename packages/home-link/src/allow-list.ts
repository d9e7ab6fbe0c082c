import { type Fields, READABLE_HELPERS } from '@three-ws/gate';
import {
  ENTRY_HELPERS,
  HomeBridgeError,
  isBridgeMessage,
  isBridgeRequest,
  isFields,
  parseJson,
  type RestRequest,
  type RestResponse,
  type Transport,
} from '@three-ws/home-bridge';
import { encodeJson } from '@three-ws/link-protocol';
import { cleanName } from '@three-ws/names';
import type { Log } from './dialling';
import type { LocalHouse } from './local-house';

const FLOW = /^\/api\/config\/config_entries\/(options\/)?flow(?:\/(.+))?$/;
const ENTRY = /^\/api\/(?:config\/config_entries\/entry|diagnostics\/config_entry)\/(.+)$/;
const MOST_OPEN_FORMS = 100;

/** The house as the server may use it: the bridge's commands and paths, and nothing else. */
export function allowListed(house: LocalHouse, log: Log): Transport {
  const openForms = new Set<string>();

  function refuse(what: string): HomeBridgeError {
    const message = `The link does not forward ${cleanName(what)}.`;
    log(message);
    return new HomeBridgeError('call_failed', message, { reason: 'not_forwarded' });
  }

  /** No `auth/` command is forwarded. The bridge learns the one fact that it needs, and nothing of the user. */
  async function answerItself(command: Fields): Promise<Fields> {
    if (command.type !== 'auth/current_user') throw refuse(nameOf(command));
    const user = await house.ask<Fields>({ type: command.type });
    return { is_admin: user.is_admin === true };
  }

  async function requireHelper(entryId: string, helpers: readonly string[]): Promise<void> {
    const question = { type: 'config_entries/get_single', entry_id: entryId };
    const { config_entry } = await house.ask<{ config_entry: { domain: string } }>(question);
    if (!helpers.includes(config_entry.domain)) throw refuse('a request about an integration that is no helper');
  }

  /** Forms and config entries are the way to every integration's settings and passwords. Only helpers' are open. */
  async function onlyForHelpers(request: RestRequest): Promise<RestRequest> {
    const { method, path, body = '' } = request;
    const [, entryId] = ENTRY.exec(path) ?? [];
    if (entryId) await requireHelper(entryId, ENTRY_HELPERS);
    const [isFlow, isOptions, flowId] = FLOW.exec(path) ?? [];
    if (flowId && !openForms.has(flowId)) throw refuse('a form that was not opened through it');
    if (!isFlow || flowId) return request;

    const form = parseJson(body);
    const handler = isFields(form) && typeof form.handler === 'string' ? form.handler : '';
    // Some integrations save or act as soon as their options are opened. These do not.
    if (isOptions) await requireHelper(handler, [...READABLE_HELPERS, ...ENTRY_HELPERS]);
    else if (!ENTRY_HELPERS.some((helper) => helper === handler)) throw refuse('a request to add an integration');
    return { method, path, body: JSON.stringify({ handler }) };
  }

  function noteForm({ body }: RestResponse): void {
    const form = parseJson(body.toString());
    if (isFields(form) && typeof form.flow_id === 'string') openForms.add(form.flow_id);
    for (const oldest of openForms) if (openForms.size > MOST_OPEN_FORMS) openForms.delete(oldest);
  }

  return {
    async open(listener, signal) {
      const socket = await house.open(listener, signal);
      function send(text: string): void {
        const parsed = parseJson(text);
        const command = isFields(parsed) ? parsed : {};
        // Written afresh, so that Home Assistant cannot read the text differently from how it was checked.
        if (isForwarded(command)) socket.send(JSON.stringify(command));
        else void resultOf(command.id, answerItself(command)).then((result) => listener.message(encodeJson(result)));
      }
      return { ...socket, send };
    },

    async request(request, signal) {
      const { method, path, body } = request;
      // Node sends the body of a GET or DELETE with no length, and it would be read as a second request.
      if (!isBridgeRequest(request) || (method !== 'POST' && body !== undefined)) throw refuse(`${method} ${path}`);
      const response = await house.request(await onlyForHelpers(request), signal);
      if (FLOW.test(path)) noteForm(response);
      return response;
    },
  };
}

/** An answer in Home Assistant's own form. */
function resultOf(id: unknown, answer: Promise<Fields>): Promise<Fields> {
  const head = { id: typeof id === 'number' ? id : null, type: 'result' };
  return answer.then(
    (result) => ({ ...head, success: true, result }),
    ({ reason, message }: HomeBridgeError) => ({ ...head, success: false, error: { code: reason, message } }),
  );
}

function isForwarded(command: Fields): boolean {
  return isBridgeMessage(command) && !String(command.type).startsWith('auth/') && !isForSupervisor(command);
}

/** The `hassio` services are the Supervisor's API under another name. */
function isForSupervisor({ type, domain }: Fields): boolean {
  return type === 'call_service' && (typeof domain !== 'string' || domain.toLowerCase() === 'hassio');
}

function nameOf(command: Fields): string {
  if (isForSupervisor(command)) return "the Supervisor's services";
  return typeof command.type === 'string' ? `the command ${command.type}` : 'a message that is not one command';
}
