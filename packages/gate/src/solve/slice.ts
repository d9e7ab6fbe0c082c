import { fieldOf, keysOf } from '../jinja';
import type { Act, Effect, Rule, Run, Start } from '../lower/model';
import { ANY_ENTITY, CALLER, cutShortKey, eventKey, heldUpKey } from '../lower/reads';
import { anyStartOf } from '../lower/starts';
import { shiftOf } from '../lower/views';
import { Multimap } from '../multimap';
import type { Task } from '../task';
import { kept } from '../values';
import { type Graph, hearsWhich } from './graph';

/** What something can lead to, as bits. */
export type Stakes = number;

export const OPENING: Stakes = 1;
export const SECURING: Stakes = 2;
/** An unread step that has no bit of its own. The first few of a house each have one above this, so that a search can tell which it has met. */
const SOME_UNREAD: Stakes = 4;
export const ALL_STAKES: Stakes = 2 ** 30 - 1;
export const UNREAD: Stakes = ALL_STAKES & ~OPENING & ~SECURING;
/** These tell apart all that an exemption can excuse. */
export const KINDS_OF_STAKES: Stakes = OPENING | SECURING | SOME_UNREAD;

/** A rule or a step, a key of `Reads`, or one of the two below. */
type Vertex = Rule | Act | string;

type Causes = Multimap<Vertex, Vertex>;
type End = readonly [Vertex, Stakes];

const anyRunOf = (routine: string) => `run of ${routine}`;
/** One that the house starts. A script that is kept busy loses no other. */
const startedRunOf = (routine: string) => `started run of ${routine}`;

const LINKS_BETWEEN_PAUSES = 4_000;

type Unread = Effect & { kind: 'unread' };

/** A step with no voucher of its own is vouched for by its routine. */
const keyOfUnread = ({ reason, voucher }: Unread, run: Run | undefined) => `${reason} ${voucher ?? run?.id}`;

function stakesOfEnd(effect: Effect): Stakes {
  switch (effect.kind) {
    case 'opens':
      return effect.isPulse ? OPENING | SECURING : OPENING;
    case 'closes':
    case 'replaces':
      return OPENING;
    case 'secures':
      return SECURING;
    case 'unread':
      return effect.mayDoAnything ? OPENING | SOME_UNREAD : SOME_UNREAD;
    default:
      return effect.kind === 'unfinished' ? ALL_STAKES : 0;
  }
}

/**
 * What each part of the graph could lead to, found once by going backwards from the steps that open, secure or cannot be
 * read. It looks at no state and no condition, so a search may skip whatever has no stakes here: most of a house.
 */
export class Slice {
  private readonly stakes = new Map<Vertex, Stakes>();
  private readonly ofUnreadSteps = new Map<string, Stakes>();
  /** The bit of each named command that has one. */
  readonly ofCommands = new Map<string, Stakes>();

  private constructor(private readonly graph: Graph) {}

  static *of(graph: Graph): Task<Slice> {
    const slice = new Slice(graph);
    const causes = new Multimap<Vertex, Vertex>();
    const ends = yield* slice.linkSteps(causes);
    yield;
    slice.linkReaders(causes, ends);
    for (const [done, [vertex, stakes]] of ends.entries()) {
      if (done % LINKS_BETWEEN_PAUSES === 0) yield;
      const before = slice.of(vertex);
      const gained = stakes & ~before;
      if (gained === 0) continue;
      slice.stakes.set(vertex, before | gained);
      for (const cause of causes.get(vertex)) if (gained & ~slice.of(cause)) ends.push([cause, gained]);
    }
    return slice;
  }

  of(vertex: Vertex): Stakes {
    return this.stakes.get(vertex) ?? 0;
  }

  /** The bit of an unread step, if it has one of its own. */
  ofUnread(effect: Unread, run: Run | undefined): Stakes {
    return this.ofUnreadSteps.get(keyOfUnread(effect, run)) ?? 0;
  }

  ofRoutine(routine: string): Stakes {
    return this.of(anyRunOf(routine));
  }

  ofEntity(entityId: string): Stakes {
    return this.ofAny(this.graph.keysOf(entityId));
  }

  ofEffect(effect: Effect): Stakes {
    if (effect.kind === 'runs' && !this.graph.knows(effect)) {
      if (this.isCoveredByAnyStart(effect.start)) return this.ofRoutine(effect.start.id);
      // A run with variables that no step of the house gives it is not in the graph.
      if (!this.graph.has(this.graph.runOf(effect))) return ALL_STAKES;
    }
    return stakesOfEnd(effect) | this.ofAny(this.verticesAfter(effect));
  }

  /** Links each step to the rules above it and to what it leads to. Returns those that have stakes of their own. */
  private *linkSteps(causes: Causes): Task<End[]> {
    const { graph } = this;
    const ends: End[] = [];
    const linked = new Set<Vertex>();
    let links = 0;
    for (const { run, act, effects } of graph.steps) {
      for (let node: Rule | Act = act; node.parent && !linked.has(node); node = node.parent) {
        linked.add(node);
        causes.add(node, node.parent);
      }
      for (const effect of effects) {
        if (++links % LINKS_BETWEEN_PAUSES === 0) yield;
        const stakes = (effect.kind === 'unread' && this.newBitFor(effect, run)) || stakesOfEnd(effect);
        if (stakes) ends.push([act, stakes]);
        for (const vertex of this.verticesAfter(effect)) causes.add(vertex, act);
      }
    }
    return ends;
  }

  private linkReaders(causes: Causes, ends: End[]): void {
    const { graph } = this;
    for (const id of graph.runs.keys()) {
      for (const run of graph.runs.get(id)) {
        causes.add(run.root, anyRunOf(id));
        if (graph.callers.has(run) || !id.startsWith('script.')) causes.add(run.root, startedRunOf(id));
      }
    }
    // What may read any entity is asked once for a whole search, so no single change has its stakes.
    const isNamed = (key: string) => !ANY_ENTITY.includes(key);
    for (const key of graph.watchers.keys().filter((each) => !each.startsWith(eventKey('')))) {
      for (const listener of graph.watchers.get(key))
        if (isNamed(key) || hearsWhich(listener)) causes.add(listener.run.root, key);
    }
    for (const key of graph.tests.keys().filter(isNamed))
      for (const { rule } of graph.tests.get(key)) causes.add(rule, key);
    for (const key of graph.aims.keys().filter(isNamed)) {
      for (const { act } of graph.aims.get(key)) {
        causes.add(act, key);
        // A step that is aimed by what a helper holds now can be aimed anywhere by a new text.
        if (act.kind === 'call' && act.isNarrowed) ends.push([act, ALL_STAKES]);
      }
    }
  }

  private newBitFor(effect: Unread, run: Run): Stakes {
    if (effect.mayDoAnything || typeof effect.voucher === 'object') return 0;
    const next = (SOME_UNREAD * 2 ** (this.ofUnreadSteps.size + 1)) & UNREAD;
    const bit = next ? kept(this.ofUnreadSteps, keyOfUnread(effect, run), () => next) : this.ofUnread(effect, run);
    if (effect.unread.kind === 'command') this.ofCommands.set(effect.unread.name, bit);
    return bit;
  }

  /** Whether the script's run with any variables, which is in the graph, does all that this one could. */
  private isCoveredByAnyStart({ id, definition, given }: Start): boolean {
    const fixed = anyStartOf(id, definition).given.value;
    const isOpen = (name: string) => name !== 'states' && fieldOf(fixed, name) !== undefined;
    return id.startsWith('script.') && !given.reads.has(CALLER) && keysOf(given.value)?.every(isOpen) === true;
  }

  private ofAny(vertices: readonly Vertex[]): Stakes {
    return vertices.reduce<Stakes>((stakes, vertex) => stakes | this.of(vertex), 0);
  }

  private verticesAfter(effect: Effect): readonly Vertex[] {
    const { graph } = this;
    switch (effect.kind) {
      case 'changes':
        return graph.keysOf(effect.entityId);
      case 'fires':
        return this.hearing(effect);
      case 'withholds':
        return this.verticesAfter(effect.effect);
      case 'runs':
        return [graph.runOf(effect).root];
      case 'enables':
        return [anyRunOf(effect.routine)];
      case 'stops':
        return [
          effect.how === 'busy' || effect.how === 'stall' ? startedRunOf(effect.routine) : anyRunOf(effect.routine),
        ];
      case 'holds up':
        return [heldUpKey(effect.script)];
      default:
        return effect.kind === 'cuts short' ? [cutShortKey(effect.script)] : [];
    }
  }

  /** Every timer fires `timer.finished`, and the fan's is nothing to the trigger that waits for the door's. */
  private hearing({ type, data, targets }: Effect & { kind: 'fires' }): readonly Vertex[] {
    const { graph } = this;
    const keys = graph.keysOfEvent(type);
    if (keys.length === 0) return keys;
    const shift = shiftOf(graph.site, { keys, event: { type, data }, targets });
    const listeners = graph.watchers.any(keys).filter(({ trigger }) => trigger?.fires(shift));
    return [...keys, ...listeners.map(({ run }) => run.root)];
  }
}
