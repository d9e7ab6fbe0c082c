import type { HouseView } from '@three-ws/home-bridge';
import type { Environment } from '@three-ws/settings';
import { interview, type Terminal } from './interview';
import { askedOf, tallyOf } from './questions';
import { readHouse } from './read-house';
import { shellWord } from './shell-word';
import { cleaned } from './wording';

const NO_TERMINAL =
  'home-mcp review asks questions, so it needs a terminal. home-mcp audit --all or --json lists them, with the setting for each.';
const ADVICE =
  'Answer no only if you are sure that it cannot unlock, open or disarm anything. Ctrl-C keeps your answers so far.';
const NEXT_STEP =
  'Nothing has changed yet. Run the following, then home-mcp config <client>, and give the new entry to your client.';

const say = (text: string) => void process.stderr.write(`${text}\n`);

function look({ house, allowed, guarded }: HouseView) {
  return cleaned({ questions: askedOf(house), allowed: [...allowed], guarded: [...guarded] });
}

async function onTerminal<Result>(talk: (terminal: Terminal) => Promise<Result>): Promise<Result> {
  // Loaded late, so that serving does not pay for it.
  const reader = process.getBuiltinModule('node:readline').createInterface(process.stdin, process.stderr);
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  const leave = () => reader.close();
  reader.on('close', () => {
    isOpen = false;
  });
  // Ctrl-C is a key to readline while stderr is the terminal, and a signal otherwise.
  reader.on('SIGINT', leave);
  process.on('SIGINT', leave);
  async function ask(prompt: string): Promise<string | undefined> {
    reader.setPrompt(prompt);
    if (isOpen) reader.prompt();
    const { done, value } = await lines.next();
    if (done) say('');
    return value;
  }
  return talk({ say, ask }).finally(leave);
}

/** The whole setting, with what it already holds. None if the answers add nothing to it. */
function assignment(setting: string, current: readonly string[], added: readonly string[]): string[] {
  if (added.length === 0) return [];
  const value = [...new Set([...current, ...added])].join(',');
  return [process.platform === 'win32' ? `$env:${setting}='${value}'` : `export ${setting}=${shellWord(value)}`];
}

/** Asks the gate's questions on stderr, and prints the settings that follow from the answers on stdout. */
export async function review(env: Environment): Promise<number> {
  if (!process.stdin.isTTY) {
    say(NO_TERMINAL);
    return 2;
  }
  const found = await readHouse(env, look);
  if (!found.ok) {
    say(found.message);
    return 1;
  }
  if (found.questions.length === 0) {
    say('The gate has no questions for you.');
    return 0;
  }

  say(`The gate has ${tallyOf(found.questions)}.\n${ADVICE}`);
  const { allow, guard } = await onTerminal((terminal) => interview(terminal, found.questions));
  const settings = [
    ...assignment('HOME_ALLOWED_ENTITIES', found.allowed, allow),
    ...assignment('HOME_GUARDED_ENTITIES', found.guarded, guard),
  ];
  say(settings.length > 0 ? `\n${NEXT_STEP}\n` : '\nYour answers change no setting.');
  for (const line of settings) process.stdout.write(`${line}\n`);
  return 0;
}
