import leven from 'leven';

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SOUND_ALIKE = ['aeiouy', 'csz', 'ckq', 'bv', 'vw', 'dt', 'gj'];

/**
 * How many slips turn `meant` into `typed`, or undefined if it is more likely another word. Short words lie close
 * together ("part" and "party", "Mario" and "Maria"), so the shorter the word, the fewer kinds of slip are believed.
 */
export function slips(typed: string, meant: string): number | undefined {
  const shortest = Math.min(typed.length, meant.length);
  if (typed[0] !== meant[0] || shortest < 4 || Math.abs(typed.length - meant.length) > 2) return undefined;

  const edits = leven(typed, meant, { maxDistance: 3 });
  if (edits > 2) return undefined;
  const at = firstDifference(typed, meant);
  if (edits === 2) return isSwap(typed, meant, at) ? 1 : shortest >= 9 ? 2 : undefined;
  if (shortest >= 7) return edits;
  if (typed.length === meant.length) {
    return shortest >= 5 && at < shortest - 1 && isNearby(typed.charAt(at), meant.charAt(at)) ? 1 : undefined;
  }
  const doubled = typed[at] === typed[at - 1] || meant[at] === meant[at - 1];
  return shortest >= 5 || doubled ? 1 : undefined;
}

function firstDifference(typed: string, meant: string): number {
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  return at;
}

function isSwap(typed: string, meant: string, at: number): boolean {
  return typed === meant.slice(0, at) + meant.charAt(at + 1) + meant.charAt(at) + meant.slice(at + 2);
}

function isNearby(typed: string, meant: string): boolean {
  if (SOUND_ALIKE.some((letters) => letters.includes(typed) && letters.includes(meant))) return true;
  return KEY_ROWS.some((row) => row.includes(typed + meant) || row.includes(meant + typed));
}
