import { blindSpots, hiddenDrives, surveyHouse } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { namesIn } from '../confirmations/wording';
import { entityRow, pathOf, riskPill } from './findings';
import { count, pill, rows, section } from './parts';

const MOST_WAYS_SHOWN = 200;
const MOST_PATHS_SHOWN = 3;

/** The doors themselves come first, then whatever leads to them. */
const KINDS: readonly [label: string, domains: RegExp][] = [
  ['Locks', /^lock\./],
  ['Doors, gates, windows and valves', /^(?:cover|valve)\./],
  ['Alarms and cameras', /^(?:alarm_control_panel|camera)\./],
  ['Scenes and scripts', /^(?:scene|script)\./],
  ['Automations', /^automation\./],
  ['Switches, buttons and helpers', /^(?:switch|button|select|number|group|timer|counter|input_\w+)\./],
  ['Everything else', /./],
];

const andMore = (left: number) => left > 0 && html`<small>And ${left} more.</small>`;

export function waysIn(view: HouseView) {
  const nameOf = namesIn(view);
  const ways = surveyHouse(view.house);
  const unseen = blindSpots(view.house);
  const undriven = hiddenDrives(view.house);
  const row = ({ entityId, findings }: (typeof ways)[number]) => ({
    ...entityRow(entityId, nameOf),
    more: [
      findings.slice(0, MOST_PATHS_SHOWN).map(({ path }) => pathOf(path.slice(path[0] === entityId ? 1 : 0), nameOf)),
      andMore(findings.length - MOST_PATHS_SHOWN),
    ],
    end: findings[0] && riskPill(findings[0].risk),
  });
  const folds = KINDS.map((kind) => {
    const group = ways.filter(({ entityId }) => KINDS.find(([, domains]) => domains.test(entityId)) === kind);
    return (
      group.length > 0 &&
      html`<details>
        <summary>${kind[0]} ${pill(String(group.length))}</summary>
        ${rows(group.slice(0, MOST_WAYS_SHOWN).map(row))}${andMore(group.length - MOST_WAYS_SHOWN)}
      </details>`
    );
  });
  return section('Ways in', [
    html`<p class="quiet">The gate found ${count(ways.length, 'thing')} that could open the house, or whose effect it cannot read. An assistant needs your approval for each.</p>`,
    ways.length > 0 && html`<div class="folds">${folds}</div>`,
    unseen.length > 0 && [
      html`<p class="quiet">These sensors can open the house, and do not say what they follow. Guard their inputs, then allow each sensor.</p>`,
      rows(unseen.slice(0, MOST_WAYS_SHOWN).map(row)),
    ],
    undriven.length > 0 && [
      html`<p class="quiet">These are written in YAML, and do not say what works them. If a relay or button does, guard it.</p>`,
      rows(undriven.slice(0, MOST_WAYS_SHOWN).map((entityId) => entityRow(entityId, nameOf))),
    ],
  ]);
}
