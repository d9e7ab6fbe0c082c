import { optionsOf, parseTemplate, render, skeletonOf, truthOf } from '../../src/jinja';
import { isRead, show, within } from './bounds';
import { worldOf } from './world';

function skeletonHolds(skeleton, world) {
  if (skeleton.kind === 'leaf') {
    const { holds, fails } = truthOf(skeleton.template, world, 'condition');
    return fails === 'never' ? holds : undefined;
  }
  const parts = (skeleton.parts ?? [skeleton.part]).map((part) => skeletonHolds(part, world));
  const decisive = skeleton.kind === 'any';
  if (skeleton.kind === 'not') return parts[0] === undefined ? undefined : !parts[0];
  return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
}

function isOn(result) {
  if (typeof result === 'string') return ['1', 'true', 'yes', 'on', 'enable'].includes(result.toLowerCase());
  return ['number', 'boolean'].includes(typeof result) && Boolean(result);
}

/** How the evaluator disagrees with what Home Assistant answered: `{ error }`, or `{ result, listeners }`. */
export function faultsIn({ template, bounds, ...house }, answer) {
  const parsed = parseTemplate(template);
  const world = worldOf(bounds, house);
  const { value, fails } = render(parsed, world);
  if ('error' in answer) return fails === 'never' ? [`raised ${answer.error}`] : [];
  const faults = [];
  // A result that JSON cannot carry is left out.
  if ('result' in answer ? !within(answer.result, value) : optionsOf(value).length === 0) {
    faults.push(`${JSON.stringify(answer.result)} is not within ${show(value)}`);
  }
  const { all, domains, entities } = answer.listeners;
  const ids = entities.map((id) => String(id).toLowerCase()).filter((id) => /^[a-z0-9_]+\.[a-z0-9_]+$/.test(id));
  const missed = [...(all ? ['*'] : []), ...domains.map((domain) => `${domain}.*`), ...ids].filter(
    (key) => !isRead(world.reads, key),
  );
  if (missed.length > 0) faults.push(`missed ${missed} in ${world.reads}`);
  if (!('result' in answer)) return faults;
  const asCondition = typeof answer.result !== 'object' && String(answer.result).toLowerCase() === 'true';
  const skeleton = skeletonOf(parsed);
  const claims = [
    ['condition', asCondition, truthOf(parsed, world, 'condition').holds],
    ['trigger', isOn(answer.result), truthOf(parsed, world, 'trigger').holds],
    ['skeleton', asCondition, skeleton && skeletonHolds(skeleton, world)],
  ];
  for (const [use, truth, claim] of claims) if (claim === !truth) faults.push(`${use} is not ${claim}`);
  return faults;
}
