import { type Fields, READABLE_HELPERS } from '@three-ws/gate';
import type { Connection, Triggered } from '../connection/connection';
import type { Rest } from '../connection/rest';
import { type Command, type CommandType, RELOAD_CALLS } from '../connection/surface';
import { HomeBridgeError } from '../errors';
import { Backlog, type Outstanding, readEach } from './backlog';
import { readHelperOptions } from './helper-options';
import type { HouseCopy } from './house-copy';
import { Reloads } from './reloads';

const COMMANDS_AT_ONCE = 64;
const REQUESTS_AT_ONCE = 4;
const RETRY_MS = 15_000;
/**
 * A reload that fails, or that changes no script, ends without any sign, so it is given this long. Each one parses the
 * whole configuration, and so takes longer in a larger house.
 */
const RELOAD_MS = 10_000;
const SCRIPT_RELOAD_MS = 4_000;
const RELOAD_MS_PER_ENTITY = 2;

interface EntryChange {
  /** Null in the first event, which lists every entry. */
  readonly type: 'added' | 'updated' | 'removed' | null;
  readonly entry: { readonly entry_id: string; readonly domain: string; readonly state: string };
}

/**
 * Reads scripts, automations, scenes and helpers over one socket, and again whenever they change. With a token that
 * is not an administrator's it asks only what each automation mentions: a refused request counts as a failed login.
 */
export class DefinitionReader {
  readonly reloads = new Reloads();
  readonly outstanding: readonly Outstanding[];
  readonly #socket: Connection<CommandType>;
  readonly #rest: Rest;
  readonly #copy: HouseCopy;
  readonly #routines: Backlog<string>;
  readonly #scenes: Backlog<string>;
  readonly #helpers: Backlog<string>;

  constructor(socket: Connection<CommandType>, rest: Rest, copy: HouseCopy, onFailure: (error: unknown) => void) {
    this.#socket = socket;
    this.#rest = rest;
    this.#copy = copy;
    this.#routines = new Backlog((ids) => this.#readRoutines(ids), onFailure);
    this.#scenes = new Backlog((ids) => this.#readOverRest('scenes', ids), onFailure);
    this.#helpers = new Backlog((ids) => this.#readOverRest('helpers', ids), onFailure);
    this.outstanding = [this.#routines, this.#scenes, this.#helpers];
  }

  /** Resolves once edits are being watched and everything there is to read is in a backlog. */
  async start(): Promise<void> {
    const watching = this.#copy.isAdmin ? [this.#watchReloads(), this.#watchHelpers()] : [];
    for (const entityId of this.#copy.states.keys()) this.outdate(entityId);
    await Promise.all(watching);
  }

  /** A reload takes each entity that it changes away and brings it back, which is the only sign that scripts give. */
  outdate(entityId: string): void {
    if (entityId.startsWith('script.') || entityId.startsWith('automation.')) this.#routines.add(entityId);
    else if (entityId.startsWith('scene.') && this.#copy.isAdmin) this.#scenes.add(entityId);
  }

  #reloadBegan(subject: string): void {
    const base = subject === 'script' ? SCRIPT_RELOAD_MS : RELOAD_MS;
    this.reloads.begin(subject, base + this.#copy.states.size * RELOAD_MS_PER_ENTITY);
  }

  #watchReloads(): Promise<unknown> {
    return Promise.all([
      this.#socket.subscribe(RELOAD_CALLS, ({ variables }: Triggered) => {
        const { data, context } = variables.trigger.event;
        const { domain } = data;
        if (domain === 'automation' || domain === 'scene') this.#reloadBegan(domain);
        // A user's own `script.reload` is answered when it is over. The editor's has no user, and runs after its answer.
        else if (domain === 'script' && !context.user_id) this.#reloadBegan(domain);
      }),
      this.#socket.onEvent('service_registered', ({ data }) => data.domain === 'script' && this.reloads.end('script')),
      this.#socket.onEvent('automation_reloaded', () => this.reloads.end('automation')),
      this.#socket.onEvent('scene_reloaded', () => this.reloads.end('scene')),
    ]);
  }

  #watchHelpers(): Promise<unknown> {
    return this.#socket.subscribeAndWait({ type: 'config_entries/subscribe' }, (changes: readonly EntryChange[]) => {
      for (const { type, entry } of changes) {
        if (!READABLE_HELPERS.has(entry.domain)) continue;
        // New options are stored before the helper reloads, and until then it still acts on the old ones.
        if (entry.state === 'unload_in_progress') this.#reloadBegan(entry.entry_id);
        else if (entry.state === 'loaded' || type === 'removed') this.reloads.end(entry.entry_id);
        this.#helpers.add(entry.entry_id);
      }
    });
  }

  async #readRoutines(ids: readonly string[]): Promise<void> {
    const configs = await readEach(ids, COMMANDS_AT_ONCE, async (id) => {
      const type = id.startsWith('script.') ? 'script/config' : 'automation/config';
      const readable = this.#copy.isAdmin && this.#copy.states.has(id);
      return readable ? (await this.#ask<{ config?: Fields }>({ type, entity_id: id }))?.config : undefined;
    });
    const mentions = await readEach(ids, COMMANDS_AT_ONCE, async (id) => {
      const wanted = id.startsWith('automation.') && !configs.get(id) && this.#copy.states.has(id);
      return wanted ? this.#ask({ type: 'search/related', item_type: 'automation', item_id: id }) : undefined;
    });
    this.#copy.define('routines', configs);
    this.#copy.define('mentions', mentions);
  }

  /** A refusal only means that this one thing is unreadable. */
  #ask<Answer = Fields>(command: Command): Promise<Answer | undefined> {
    return this.#socket.send<Answer>(command).catch((error: unknown) => {
      if (error instanceof HomeBridgeError && error.code === 'call_failed') return undefined;
      throw error;
    });
  }

  async #readOverRest(kind: 'scenes' | 'helpers', ids: readonly string[]): Promise<void> {
    const backlog = kind === 'scenes' ? this.#scenes : this.#helpers;
    const values = await readEach(ids, REQUESTS_AT_ONCE, async (id) => {
      try {
        return await (kind === 'scenes' ? this.#readScene(id) : readHelperOptions(this.#rest, id));
      } catch (error) {
        const refused = error instanceof HomeBridgeError && error.code === 'call_failed';
        if (!refused && this.#socket.isOpen) setTimeout(() => backlog.add(id), RETRY_MS).unref();
        return undefined;
      }
    });
    if (this.#socket.isOpen) this.#copy.define(kind, values);
  }

  async #readScene(entityId: string): Promise<Fields | undefined> {
    const id = this.#copy.states.get(entityId)?.attributes.id;
    if (typeof id !== 'string') return undefined;
    return this.#rest.json('GET', `/api/config/scene/config/${encodeURIComponent(id)}`);
  }
}
