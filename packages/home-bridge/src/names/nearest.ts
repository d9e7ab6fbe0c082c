import leven from 'leven';
import { fold } from './fold';

const MAX_COMPARED_LENGTH = 120;

/** How far a folded candidate is from a folded word, or undefined when it is too far to be what was meant. */
function distance(word: string, candidate: string): number | undefined {
  const budget = Math.min(Math.ceil(word.length / 3), 6);
  const gap = Math.abs(word.length - candidate.length);
  const words = candidate.split(' ');
  if (word !== candidate && word.split(' ').every((part) => words.includes(part))) return 1 + gap / candidate.length;
  if (gap <= budget) {
    const edits = leven(word, candidate, { maxDistance: budget + 1 });
    if (edits <= budget) return edits;
  }
  const [shorter, longer] = word.length < candidate.length ? [word, candidate] : [candidate, word];
  return shorter.length >= 3 && longer.includes(shorter) ? Math.min(budget, 2) + gap / longer.length : undefined;
}

/** The candidates that `word` is most likely a slip for, best first. */
export function nearest(word: string, candidates: Iterable<string>, limit = 3): string[] {
  const folded = fold(word.slice(0, MAX_COMPARED_LENGTH));
  const near: [candidate: string, edits: number][] = [];
  for (const candidate of new Set(candidates)) {
    const edits = distance(folded, fold(candidate));
    if (edits !== undefined) near.push([candidate, edits]);
  }
  return near
    .sort((a, b) => a[1] - b[1])
    .slice(0, limit)
    .map(([candidate]) => candidate);
}
