import type { House } from '../house/house';
import { keyOf, parseTemplate, type Template, Vague } from '../jinja';
import { Budget } from '../limits';
import { finished, type Task } from '../task';
import { kept } from '../values';
import { textIn } from './lookups';
import type { Run, Site, Start } from './model';
import { anyOfScripts, lowerRun } from './runs';
import { keyOfStart } from './starts';

interface Asked {
  readonly question: string | undefined;
  readonly answer: (site: Site) => unknown;
  readonly was: unknown;
}

/** Something lowered from one definition, with all that was asked of the house on the way. */
interface Unit {
  readonly definition: unknown;
  readonly asked: readonly Asked[];
  readonly result: unknown;
}

interface Store {
  readonly units: Map<string, Unit>;
  readonly answers: Map<string, unknown>;
  readonly templates: Map<string, Template>;
}

/** Callers can make up any number of templates and arguments, so only this many of theirs are remembered. */
const MOST_PASSING = 2_000;
const MOST_PASSING_EVALUATIONS = 20_000;

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (one instanceof Vague && other instanceof Vague) return keyOf(one) === keyOf(other);
  return (
    Array.isArray(one) &&
    Array.isArray(other) &&
    one.length === other.length &&
    one.every((item, at) => item === other[at])
  );
}

/** Lowers one house. What an earlier index of it has lowered is kept, as long as its questions get the same answers. */
export class Lowering implements Site {
  budget = new Budget();
  evaluations = new WeakMap<Template, unknown>();
  /** The helpers whose text or options something would rely on, and the texts that it does. */
  readonly reliedOn = new Set<string>();
  private readonly texts = new Map<string, string>();
  private units = new Map<string, Unit>();
  private answers = new Map<string, unknown>();
  private templates = new Map<string, Template>();
  private passingEvaluations = 0;
  private settled?: Store;
  private readonly choices = new Map<string, Run>();
  private earlier?: Store;
  private asked: Map<unknown, Asked> | undefined;

  constructor(
    readonly house: House,
    /** The helpers whose text or options some routine changes. */
    public unsteady: ReadonlySet<string>,
    previous?: Lowering,
  ) {
    this.earlier = previous?.settled;
  }

  readonly isSteady = (entityId: string): boolean => {
    this.reliedOn.add(entityId);
    if (this.unsteady.has(entityId)) return false;
    if (entityId.startsWith('input_text.')) kept(this.texts, entityId, () => textIn(this.house, entityId));
    return true;
  };

  /** False once a helper's text is no longer the one that was relied on. */
  get isCurrent(): boolean {
    for (const [id, text] of this.texts) if (textIn(this.house, id) !== text) return false;
    return true;
  }

  /** Ends the reading of the house's own definitions. What is lowered from now on is for one caller, and passes. */
  settle(): void {
    const { units, answers, templates } = this;
    this.settled = { units, answers, templates };
    this.earlier = undefined;
    this.forgetPassing();
  }

  ask<Answer>(question: string | undefined, answer: (site: Site) => Answer): Answer {
    const was = this.answer(question, answer);
    this.asked?.set(question ?? answer, { question, answer, was });
    return was as Answer;
  }

  *asking<Answer>(answering: (site: Site) => Task<Answer>): Task<Answer> {
    const outer = this.asked;
    this.asked = undefined;
    try {
      const was = yield* answering(this);
      outer?.set(answering, { question: undefined, answer: (site) => finished(answering(site)), was });
      return was;
    } finally {
      this.asked = outer;
    }
  }

  parse(text: string): Template {
    const known = this.settled?.templates.get(text);
    if (known) return known;
    if (!this.templates.has(text)) this.budget.spend(text.length / 16);
    return kept(this.templates, text, () => this.earlier?.templates.get(text) ?? parseTemplate(text));
  }

  noteEvaluation(): void {
    if (!this.settled || ++this.passingEvaluations < MOST_PASSING_EVALUATIONS) return;
    this.evaluations = new WeakMap();
    this.passingEvaluations = 0;
  }

  run(start: Start): Run {
    return finished(this.running(start));
  }

  *running(start: Start): Task<Run> {
    if (start.choices) return kept(this.choices, String(start.choices), () => anyOfScripts(this.house, start));
    if (start.trusted || start.trigger) return yield* lowerRun(this, start);
    return yield* this.unit(keyOfStart(start), start.definition, () => lowerRun(this, start));
  }

  *unit<Result>(key: string, definition: unknown, lower: () => Task<Result>): Task<Result> {
    const known = this.settled?.units.get(key) ?? this.units.get(key);
    if (known) return known.result as Result;
    const outer = this.asked;
    try {
      this.asked = undefined;
      const earlier = this.earlier?.units.get(key);
      const isValid =
        earlier !== undefined &&
        earlier.definition === definition &&
        earlier.asked.every(({ question, answer, was }) => isSame(was, this.answer(question, answer)));
      const asked = new Map<unknown, Asked>();
      this.asked = asked;
      const unit = isValid ? earlier : { definition, result: yield* lower(), asked: [...asked.values()] };
      // What was cut short by one caller's limit must not stand for everyone.
      if (!this.budget.isSpent) this.units.set(key, unit);
      if (this.settled && this.units.size + this.answers.size + this.templates.size > MOST_PASSING)
        this.forgetPassing();
      return unit.result as Result;
    } finally {
      this.asked = outer;
    }
  }

  private answer(question: string | undefined, answer: (site: Site) => unknown): unknown {
    if (question !== undefined && this.settled?.answers.has(question)) return this.settled.answers.get(question);
    if (question !== undefined && this.answers.has(question)) return this.answers.get(question);
    const outer = this.asked;
    this.asked = undefined;
    try {
      const fresh = answer(this);
      if (question === undefined) return fresh;
      // The same object as before makes the next comparison of a long list a short one.
      const before = this.earlier?.answers.get(question);
      const result = isSame(before, fresh) ? before : fresh;
      this.answers.set(question, result);
      return result;
    } finally {
      this.asked = outer;
    }
  }

  private forgetPassing(): void {
    this.units = new Map();
    this.answers = new Map();
    this.templates = new Map();
  }
}
