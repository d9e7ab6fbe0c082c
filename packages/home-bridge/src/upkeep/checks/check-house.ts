import { areaOf } from '@three-ws/gate';
import { cleanName, nearest } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../../errors';
import { redactText } from '../../redaction';
import { CHECK_TOPICS, type CheckOptions, type CheckTopic, type Checkup, type Problem } from '../types';
import { type Workshop, withLinkAdvice } from '../workshop';
import type { Check, Found, Item } from './check';
import { deadReferences } from './dead-references';
import { orphans, quietDevices, updates } from './entities';
import { backup, errorLog, failingRoutines, integrations, repairs } from './system';

const CHECKS: Readonly<Record<CheckTopic, Check>> = {
  references: deadReferences,
  routines: failingRoutines,
  integrations,
  repairs,
  devices: quietDevices,
  log: errorLog,
  orphans,
  backup,
  updates,
};

/** Without a topic and with one: characters for all the items and for one, and how many each rank gains in a round. */
const BRIEF = { room: 2_600, item: 170, shares: [4, 2, 0] };
const FULL = { room: 20_000, item: 450, shares: [4, 2, 1] };

function inPlace({ house, reader }: Workshop, name: string): (item: Item) => boolean {
  const place = reader.resolvePlace(name);
  const isInside = (areaId: string | undefined) =>
    'area_id' in place ? areaId === place.area_id : house.areas.get(areaId ?? '')?.floor_id === place.floor_id;
  return ({ about = [] }) => about.some((id) => isInside(house.areas.has(id) ? id : areaOf(house.house, id)));
}

/** Deals the room out in rounds, so that every problem shows an item, and the worst show the most. */
function fitted(found: readonly (Found & { topic: CheckTopic })[], limits: typeof BRIEF): Problem[] {
  const shown = found.map((): string[] => []);
  let room = limits.room;
  for (let round = 0, last = Number.POSITIVE_INFINITY; room > 0 && room < last; round++) {
    last = room;
    for (const [index, { items, rank }] of found.entries()) {
      const texts = shown[index] ?? [];
      for (const { text } of items.slice(texts.length, texts.length + (round === 0 ? 1 : (limits.shares[rank] ?? 0)))) {
        if (room <= 0 && round > 0) break;
        const line = cleanName(redactText(text), limits.item);
        room -= line.length;
        texts.push(line);
      }
    }
  }
  return found.map(({ topic, problem, items, remedy }, index) => {
    const texts = shown[index] ?? [];
    return {
      topic,
      problem,
      items: texts,
      ...(items.length > texts.length && { more: items.length - texts.length }),
      remedy,
    };
  });
}

export async function checkHouse(shop: Workshop, { area, topic: asked }: CheckOptions): Promise<Checkup> {
  if (asked !== undefined && !CHECK_TOPICS.includes(asked)) {
    throw badRequest('invalid', `A topic is one of ${CHECK_TOPICS.join(', ')}.`, nearest(String(asked), CHECK_TOPICS));
  }
  const belongs = area === undefined ? () => true : inPlace(shop, area);
  const topics = asked ? [asked] : CHECK_TOPICS.filter((topic) => area === undefined || topic !== 'backup');
  const unchecked: Partial<Record<CheckTopic, string>> = {};
  const results = topics.map(async (topic) => {
    try {
      const found = await CHECKS[topic](shop);
      return found.map((one) => ({ ...one, topic, items: topic === 'backup' ? one.items : one.items.filter(belongs) }));
    } catch (thrown) {
      const error = withLinkAdvice(thrown);
      if (!(error instanceof HomeBridgeError) || error.code !== 'call_failed') throw error;
      unchecked[topic] = cleanName(error.message, 200);
      return [];
    }
  });
  const found = (await Promise.all(results)).flat().filter(({ items }) => items.length > 0);
  const problems = fitted(
    found.toSorted((a, b) => a.rank - b.rank),
    asked ? FULL : BRIEF,
  );
  return {
    problems,
    fine: topics.filter((topic) => !unchecked[topic] && !found.some((one) => one.topic === topic)),
    ...(Object.keys(unchecked).length > 0 && { unchecked }),
    ...(problems.some(({ more }) => more) && {
      note: asked ? 'Give an area, or mend these, to see more.' : 'Give a topic to see more of it.',
    }),
  };
}
