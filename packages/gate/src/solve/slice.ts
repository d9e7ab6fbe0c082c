import { fieldOf, keysOf } from '../jinja';
import type { Act, Effect, Rule, Run, Start } from '../lower/model';
import { ANY_ENTITY, CALLER, cutShortKey } from '../lower/reads';
import { anyStartOf } from '../lower/starts';
import { Multimap } from '../multimap';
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

const changeOf = (entityId: string) => `change of ${entityId}`;
const anyRunOf = (routine: string) => `run of ${routine}`;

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
  private readonly ofEntities = new Map<string, Stakes>();
  private readonly ofUnreadSteps = new Map<string, Stakes>();
  /** The bit of each named command that has one. */
  readonly ofCommands = new Map<string, Stakes>();

  constructor(private readonly graph: Graph) {
    const causes = new Multimap<Vertex, Vertex>();
    const ends: [Vertex, Stakes][] = [];
    const linked = new Set<Vertex>();
    const link = (cause: Vertex, next: readonly Vertex[]) => {
      for (const vertex of next) causes.add(vertex, cause);
    };
    for (const { run, act, effects } of graph.steps) {
      for (let node: Rule | Act = act; node.parent && !linked.has(node); node = node.parent) {
        linked.add(node);
        causes.add(node, node.parent);
      }
      for (const effect of effects) {
        const stakes = (effect.kind === 'unread' && this.newBitFor(effect, run)) || stakesOfEnd(effect);
        if (stakes) ends.push([act, stakes]);
        const next = effect.kind === 'withholds' ? effect.effect : effect;
        link(act, this.verticesAfter(next));
        if (next.kind !== 'changes' || linked.has(changeOf(next.entityId))) continue;
        linked.add(changeOf(next.entityId));
        link(changeOf(next.entityId), graph.keysOf(next.entityId));
      }
    }
    for (const id of graph.runs.keys())
      link(
        anyRunOf(id),
        graph.runs.get(id).map(({ root }) => root),
      );
    // What may read any entity is asked once for a whole search, so no single change has its stakes.
    const isNamed = (key: string) => !ANY_ENTITY.includes(key);
    for (const key of graph.watchers.keys()) {
      link(
        key,
        graph.watchers
          .get(key)
          .filter((listener) => isNamed(key) || hearsWhich(listener))
          .map(({ run }) => run.root),
      );
    }
    for (const key of graph.tests.keys().filter(isNamed))
      link(
        key,
        graph.tests.get(key).map(({ rule }) => rule),
      );
    for (const key of graph.aims.keys().filter(isNamed)) {
      for (const { act } of graph.aims.get(key)) {
        causes.add(act, key);
        // A step that is aimed by what a helper holds now can be aimed anywhere by a new text.
        if (act.kind === 'call' && act.isNarrowed) ends.push([act, ALL_STAKES]);
      }
    }
    for (const [vertex, stakes] of ends) {
      const before = this.of(vertex);
      if ((before | stakes) === before) continue;
      this.stakes.set(vertex, before | stakes);
      for (const cause of causes.get(vertex)) ends.push([cause, stakes]);
    }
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
    const find = () => this.ofAny(this.graph.keysOf(entityId));
    // A caller can make up any number of ids.
    return this.graph.house.facts.states.has(entityId) ? kept(this.ofEntities, entityId, find) : find();
  }

  ofEffect(effect: Effect): Stakes {
    if (effect.kind === 'changes') return this.ofEntity(effect.entityId);
    if (effect.kind === 'withholds') return this.ofEffect(effect.effect);
    if (effect.kind === 'runs' && !this.graph.knows(effect)) {
      if (this.isCoveredByAnyStart(effect.start)) return this.ofRoutine(effect.start.id);
      // A run with variables that no step of the house gives it is not in the graph.
      if (!this.graph.has(this.graph.runOf(effect))) return ALL_STAKES;
    }
    return stakesOfEnd(effect) | this.ofAny(this.verticesAfter(effect));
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
    switch (effect.kind) {
      case 'changes':
        return [changeOf(effect.entityId)];
      case 'fires':
        return this.graph.keysOfEvent(effect.type);
      case 'runs':
        return [this.graph.runOf(effect).root];
      case 'enables':
      case 'stops':
        return [anyRunOf(effect.routine)];
      default:
        return effect.kind === 'cuts short' ? [cutShortKey(effect.script)] : [];
    }
  }
}
