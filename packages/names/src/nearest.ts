import leven from 'leven';
import { fold } from './fold';

const MAX_COMPARED_LENGTH = 120;

/** How far a folded candidate is from a folded word, or undefined when it is too far to be what was meant. */
function distance(word: string, parts: readonly string[], candidate: string): number | undefined {
  const budget = Math.min(Math.ceil(word.length / 3), 6);
  const gap = Math.abs(word.length - candidate.length);
  const hasPart = (part: string) => candidate.includes(part) && ` ${candidate} `.includes(` ${part} `);
  if (word !== candidate && parts.every(hasPart)) return 1 + gap / candidate.length;
  if (gap <= budget) {
    const edits = leven(word, candidate, { maxDistance: budget + 1 });
    if (edits <= budget) return edits;
  }
  const [shorter, longer] = word.length < candidate.length ? [word, candidate] : [candidate, word];
  return shorter.length >= 3 && longer.includes(shorter) ? Math.min(budget, 2) + gap / longer.length : undefined;
}

/** The candidates that `word` is most likely a slip for, best first. */
export function nearest(word: string, candidates: Iterable<string>, limit = 3): string[] {
  return closest(fold(word.slice(0, MAX_COMPARED_LENGTH)), new Set(candidates), limit, fold);
}

/** The same among distinct words that are already folded. */
export function nearestWords(word: string, vocabulary: Iterable<string>, limit: number): string[] {
  return closest(word.slice(0, MAX_COMPARED_LENGTH), vocabulary, limit, String);
}

function closest(
  word: string,
  candidates: Iterable<string>,
  limit: number,
  folded: (text: string) => string,
): string[] {
  const parts = word.split(' ');
  const near: [candidate: string, edits: number][] = [];
  for (const candidate of candidates) {
    const edits = distance(word, parts, folded(candidate));
    if (edits !== undefined) near.push([candidate, edits]);
  }
  return near
    .sort((a, b) => a[1] - b[1])
    .slice(0, limit)
    .map(([candidate]) => candidate);
}
