import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Matcher } from '../../src/phrases/matcher';

const NOTICE = / \(notice\)$/;

export function matcherOf(labels, rooms = []) {
  const macros = labels.map((label, index) => {
    const [name, ...places] = label.split(' @ ');
    return {
      entity_id: `scene.number_${index}`,
      name: name.replace(NOTICE, ''),
      aliases: [],
      places,
      onlyNotifies: () => NOTICE.test(name),
    };
  });
  return new Matcher(macros, rooms);
}

/** Tries every phrase in a file of households, and sorts them by what the matcher made of them. */
export function tryHouseholds(file) {
  const report = { found: [], missed: [], wrong: [], declined: [] };
  for (const { macros, rooms, nothing } of parse(readFileSync(new URL(file, import.meta.url), 'utf8'))) {
    const labels = Object.keys(macros);
    const matcher = matcherOf(labels, rooms);
    const cases = [
      ...labels.flatMap((label) => macros[label].map((phrase) => [phrase, label])),
      ...nothing.map((phrase) => [phrase, undefined]),
    ];
    for (const [phrase, expected] of cases) {
      const ran = labels[matcher.match(phrase).match?.entity_id.replace('scene.number_', '')];
      if (ran === expected) report[expected ? 'found' : 'declined'].push(phrase);
      else report[ran ? 'wrong' : 'missed'].push(`${phrase} => ${ran ?? 'nothing'}, not ${expected ?? 'nothing'}`);
    }
  }
  return report;
}
