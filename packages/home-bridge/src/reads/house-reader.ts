import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import type { KnownSecrets } from '../redaction';
import { checkDays, type DetailOptions, type EntityDetails, entityDetails } from './details';
import { Directory } from './directory';
import { type EntityScope, findEntities, MAX_ENTITIES, resolveEntity, type Unshown, unshown } from './find-entities';
import { type Place, resolvePlace } from './find-places';
import { buildGraph, type Graph } from './graph';
import { type History, type HistoryOptions, readHistory } from './history';
import { HouseClock } from './house-clock';
import { type EntityFilter, type EntityList, listEntities } from './list';
import { buildOverview, type Overview } from './overview';
import { Presenter } from './presenter';
import { describeLeftOut, type LeftOut, type Security, surveySecurity } from './security';

const MAX_VALUE_LENGTH = 30_000;

const isIdList = (text: string): boolean => text.split(',').every((part) => /^(?:\w+[.:]\w+)?$/.test(part.trim()));
const ignore = () => {};
const tooMany = () => badRequest('invalid', `Ask about 1 to ${MAX_ENTITIES} entities at a time.`);

function textsIn(names: string | readonly string[]): string[] {
  const wanted = [names].flat().flatMap((name) => (isIdList(name) ? name.split(',') : name));
  const texts = wanted.map((name) => name.trim()).filter(Boolean);
  if (texts.length > MAX_ENTITIES) throw tooMany();
  return texts;
}

/**
 * Answers questions about one house. Everything that it returns is plain data, redacted and of bounded size. It
 * indexes the house at the first question, and from then on follows each change.
 */
export class HouseReader {
  readonly #view: HouseView;
  #clock: HouseClock | undefined;
  #presenter: Presenter | undefined;
  #security: Security | undefined;
  #lastHistory = Promise.resolve();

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
    return (await this.describe(names, options)).entities;
  }

  /** The same, with how many hidden entities fit the names too. */
  async describe(
    names: string | readonly string[],
    options: DetailOptions = {},
  ): Promise<Unshown & { entities: EntityDetails[] }> {
    checkDays(options);
    const texts = textsIn(names);
    await this.#view.settled();
    const show = this.#show;
    const found = texts.map((text) => findEntities(show.directory, text));
    const entries = [...new Set(found.flatMap((one) => one.entries))];
    if (entries.length === 0 || entries.length > MAX_ENTITIES) throw tooMany();
    const hidden = found.flatMap((one) => one.hidden);
    const entities = await Promise.all(entries.map((entry) => entityDetails(show, entry, options)));
    return { entities, ...unshown(hidden, entries) };
  }

  /** Takes entities, statistics, a room, or nothing for the whole house. */
  async history(names: string | readonly string[] = [], options: HistoryOptions = {}): Promise<History> {
    const texts = textsIn(names);
    // Questions take turns, so that the limit on the rows of one bounds the memory of all.
    const answer = this.#lastHistory
      .then(() => this.#view.settled())
      .then(() => readHistory(this.#show, texts, options));
    this.#lastHistory = answer.then(ignore, ignore);
    return answer;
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
}
