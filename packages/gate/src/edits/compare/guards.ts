import type { Analysis } from '../../analysis';
import { guardOf, hazardOf } from '../../devices';
import { operationsOf } from '../../ha/domains';
import type { House } from '../../house/house';
import { plainFinding } from '../../policy/findings';
import { domainOf, kept } from '../../values';
import type { Finding } from '../../verdict';
import { stepsVoucher } from '../../vouchers';
import type { Comparison } from './comparison';

const unguard = (entity: string, because: string) =>
  plainFinding({ effect: 'unguard', risk: 'security', entity, because }, [`edit of ${entity}`]);

const suspected = new WeakMap<Analysis, Set<string>>();

/** The entities that stand for steps which cannot be read. */
function suspectsOf(analysis: Analysis): Set<string> {
  return kept(suspected, analysis, () => {
    const ids = new Set<string>();
    for (const { run, effects } of analysis.graph.steps) {
      for (const effect of effects) {
        const voucher = effect.kind === 'unread' && effect.unread.name === run.id ? effect.voucher : undefined;
        if (typeof voucher === 'string' && voucher !== run.id) ids.add(voucher);
      }
    }
    return ids;
  });
}

export function lostGuards({ before, after, now, renamed }: Comparison): Finding[] {
  const [was, is] = [before.graph.house, after.graph.house];
  const isListed = (id: string) =>
    [id, stepsVoucher(id)].some((entry) => was.facts.allowed.has(entry)) || was.facts.guarded.has(id);
  const isHazard = (house: House, id: string) =>
    [...operationsOf(domainOf(id))].some((service) => hazardOf(house, id, service, true));
  const findings: Finding[] = [];
  for (const [id, state] of was.facts.states) {
    const isThere = is.facts.states.has(now(id));
    const isUntouched =
      state === is.facts.states.get(id) &&
      was.registry.entry(id) === is.registry.entry(id) &&
      !was.registry.entry(id)?.device_id;
    if (isUntouched) continue;
    const isLost = guardOf(was, id)
      ? !isThere || !guardOf(is, now(id))
      : isThere && isHazard(was, id) && !isHazard(is, now(id));
    if (isLost && !was.facts.allowed.has(id)) findings.push(unguard(id, `make the gate stop guarding ${id}`));
  }
  for (const id of suspectsOf(before)) {
    if (is.facts.states.has(now(id)) && !suspectsOf(after).has(now(id)) && !isListed(id))
      findings.push(unguard(id, `make the gate stop guarding ${id}`));
  }
  const created = [...is.facts.states.keys()].filter((id) => !was.facts.states.has(id));
  for (const id of [...renamed.keys(), ...created].filter(isListed))
    findings.push(unguard(id, `move the owner's word on ${id}`));
  return findings;
}
