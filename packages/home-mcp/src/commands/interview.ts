import { type Asked, entriesOf, stakesOf } from './questions';

export interface Terminal {
  say(text: string): void;
  /** Undefined once the person has left. */
  ask(prompt: string): Promise<string | undefined>;
}

export interface Answers {
  readonly allow: string[];
  readonly guard: string[];
}

type Choice = 'yes' | 'no' | 'skip' | 'list' | 'quit';

const NAMES_SHOWN = 5;

/** A choice by its whole word or its first letter. Enter alone skips, since only a no lowers the guard. */
async function choose(terminal: Terminal, choices: readonly Choice[]): Promise<Choice> {
  const menu = choices.map((choice) => `[${choice.charAt(0)}]${choice.slice(1)}`).join(' ');
  for (;;) {
    const typed = (await terminal.ask(`  ${menu}: `))?.trim().toLowerCase();
    if (typed === undefined) return 'quit';
    const choice = choices.find((word) => [word, word.charAt(0)].includes(typed || 'skip'));
    if (choice) return choice;
    terminal.say('  Type one of those letters, or press Enter to skip.');
  }
}

async function answerTo(terminal: Terminal, question: Asked): Promise<Choice> {
  const choices: Choice[] = ['yes', 'no', 'skip', ...(question.holds > NAMES_SHOWN ? (['list'] as const) : []), 'quit'];
  for (let heldShown = NAMES_SHOWN; ; heldShown = Infinity) {
    // A no vouches for every entry, so none of those is left out.
    for (const line of stakesOf(question, heldShown, Infinity)) terminal.say(`  ${line}`);
    if (question.parts) terminal.say('  If one can, or you are not sure, answer yes to be asked about each.');
    const choice = await choose(terminal, choices);
    if (choice !== 'list') return choice;
  }
}

/** Resolves to whether the person is still there. */
async function askAll(terminal: Terminal, questions: readonly Asked[], answers: Answers, lead = ''): Promise<boolean> {
  for (const [at, question] of questions.entries()) {
    terminal.say(`\n${lead}${at + 1} of ${questions.length}. ${question.ask}`);
    const choice = await answerTo(terminal, question);
    if (choice === 'quit') return false;
    if (choice === 'no') answers.allow.push(...entriesOf(question.allow));
    if (choice !== 'yes') continue;
    if (!question.parts) answers.guard.push(...entriesOf(question.guard));
    else if (!(await askAll(terminal, question.parts, answers, `Question ${at + 1}, part `))) return false;
  }
  return true;
}

/** Asks until the questions run out or the person leaves, and keeps every answer given by then. */
export async function interview(terminal: Terminal, questions: readonly Asked[]): Promise<Answers> {
  const answers: Answers = { allow: [], guard: [] };
  await askAll(terminal, questions, answers);
  return answers;
}
