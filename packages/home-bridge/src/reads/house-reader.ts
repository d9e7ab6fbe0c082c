import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import type { KnownSecrets } from '../redaction';
import { checkDays, type DetailOptions, type EntityDetails, entityDetails } from './details';
import { Directory } from './directory';
import { dashboardMeters } from './energy';
import type { Entry } from './entry';
import { type EntityScope, findEntities, resolveEntity } from './find-entities';
import { type Place, resolvePlace } from './find-places';
import { buildGraph, type Graph } from './graph';
import { entityHistory, type History, type HistoryOptions } from './history';
import { HouseClock } from './house-clock';
import { type EntityFilter, type EntityList, listEntities } from './list';
import { buildOverview, type Overview } from './overview';
import { parsePeriod } from './period';
import { Presenter } from './presenter';
import { describeLeftOut, type LeftOut, type Security, surveySecurity } from './security';

const MAX_ENTITIES = 10;
const LATEST_CHANGES = 8;
const MAX_CHANGES = 25;
const MAX_VALUE_LENGTH = 30_000;
const ENERGY = /^(?:energy|electricity)$/i;

const isIdList = (text: string): boolean => text.split(',').every((part) => /^(?:\w+\.\w+)?$/.test(part.trim()));

/**
 * Answers questions about one house. Everything that it returns is plain data, redacted and of bounded size. It
 * indexes the house at the first question, and from then on follows each change.
 */
export class HouseReader {
  readonly #view: HouseView;
  #clock: HouseClock | undefined;
  #presenter: Presenter | undefined;
  #security: Security | undefined;

  constructor(view: HouseView) {
    this.#view = view;
    view.onState((entityId, _before, after) => {
      const directory = this.#presenter?.directory;
      if (directory?.revision === view.revision) directory.update(entityId, after);
    });
  }

  graph(): Graph {
    return buildGraph(this.#show, this.#survey());
  }

  overview(): Overview {
    return buildOverview(this.#show, this.#survey(), Date.now());
  }

  async list(filter: EntityFilter = {}): Promise<EntityList> {
    await this.#view.settled();
    return listEntities(this.#show, filter);
  }

  /** Takes ids or names. A name that several entities share gives them all. */
  async details(names: string | readonly string[], options: DetailOptions = {}): Promise<EntityDetails[]> {
    checkDays(options);
    const entries = await this.#find(names);
    return Promise.all(entries.map((entry) => entityDetails(this.#show, entry, options)));
  }

  async history(names: string | readonly string[], options: HistoryOptions = {}): Promise<History> {
    const meters = ENERGY.test(String(names).trim()) ? await dashboardMeters(this.#view) : [];
    const entries = await this.#find(meters.length > 0 ? meters.slice(0, MAX_ENTITIES) : names);
    const show = this.#show;
    // The house's clock may run ahead of ours, and its latest change must still count.
    const now = Math.max(Date.now(), ...entries.map(({ live }) => Math.ceil(live.changedAt))) + 1;
    const period = parsePeriod(options, show.clock, now);
    // Without a period, the question is nearly always what happened last.
    const limit = options.since || options.until ? MAX_CHANGES : LATEST_CHANGES;
    return {
      since: show.clock.format(period.start),
      until: show.clock.format(period.end),
      entities: await Promise.all(entries.map((entry) => entityHistory(show, entry, period, limit))),
    };
  }

  /**
   * The id of the one entity that an id, name or alias means, with or without its room. Otherwise throws
   * `not_found` or `ambiguous` with candidates. Aliases count once the view has settled.
   */
  resolveEntity(name: string, scope: EntityScope = {}): string {
    const id = name.trim().toLowerCase();
    return this.#view.states.has(id) ? id : resolveEntity(this.#show.directory, name, scope).id;
  }

  /** The one room or floor that an id, name or alias means. Throws like `resolveEntity`. */
  resolvePlace(name: string): Place {
    return resolvePlace(this.#view, name);
  }

  /** Every lock, door, window and alarm that is not seen to be locked, shut or armed. */
  notSecure(): string[] {
    return [...this.#survey().notSecure.values()].flat();
  }

  /** What is unlocked or open but does not count: cars, pet flaps, chargers and covers that are taken for blinds. */
  leftOut(wanted?: (entityId: string) => boolean): LeftOut | undefined {
    return describeLeftOut(this.#survey(), wanted);
  }

  /** Any JSON from the house, as reads show it: redacted, in the house's time and of bounded size. */
  present(value: unknown): unknown {
    return this.#show.value(value, MAX_VALUE_LENGTH);
  }

  /** What `redact` needs to know about this house. */
  secrets(): KnownSecrets {
    return this.#show.secrets();
  }

  get #show(): Presenter {
    const view = this.#view;
    if (this.#presenter?.directory.catchUp()) return this.#presenter;
    if (this.#clock?.zone !== view.config.time_zone) this.#clock = new HouseClock(view.config.time_zone);
    this.#security = undefined;
    this.#presenter = new Presenter(new Directory(view), this.#clock);
    return this.#presenter;
  }

  #survey(): Security {
    this.#security = surveySecurity(this.#show.directory, this.#security);
    return this.#security;
  }

  async #find(names: string | readonly string[]): Promise<Entry[]> {
    const wanted = [names].flat().flatMap((name) => (isIdList(name) ? name.split(',') : name));
    const texts = wanted.filter((name) => name.trim());
    const tooMany = () => badRequest('invalid', `Ask about 1 to ${MAX_ENTITIES} entities at a time.`);
    if (texts.length === 0 || texts.length > MAX_ENTITIES) throw tooMany();
    await this.#view.settled();
    const { directory } = this.#show;
    const entries = new Set(texts.flatMap((text) => findEntities(directory, text, MAX_ENTITIES)));
    if (entries.size > MAX_ENTITIES) throw tooMany();
    return [...entries];
  }
}
