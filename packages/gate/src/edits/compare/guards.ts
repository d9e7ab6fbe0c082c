import type { Analysis } from '../../analysis';
import { guardOf, hazardOf } from '../../devices';
import { operationsOf } from '../../ha/domains';
import type { House } from '../../house/house';
import { plainFinding } from '../../policy/findings';
import { domainOf } from '../../values';
import type { Finding } from '../../verdict';
import { stepsVoucher } from '../../vouchers';
import type { Comparison } from './comparison';

const unguard = (entity: string, because: string) =>
  plainFinding({ effect: 'unguard', risk: 'security', entity, because }, [`edit of ${entity}`]);

export function lostGuards({ before, after, now, renamed }: Comparison): Finding[] {
  const [was, is] = [before.graph.house, after.graph.house];
  const isListed = (id: string) =>
    [id, stepsVoucher(id)].some((entry) => was.facts.allowed.has(entry)) || was.facts.guarded.has(id);
  const isHazard = (house: House, id: string) =>
    [...operationsOf(domainOf(id))].some((service) => hazardOf(house, id, service, true));
  const suspects = ({ graph }: Analysis) =>
    new Set(
      graph.steps.flatMap(({ run, effects }) =>
        effects.flatMap((effect) =>
          effect.kind === 'unread' &&
          effect.unread.name === run.id &&
          typeof effect.voucher === 'string' &&
          effect.voucher !== run.id
            ? [effect.voucher]
            : [],
        ),
      ),
    );
  const stillSuspected = suspects(after);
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
  for (const id of suspects(before)) {
    if (is.facts.states.has(now(id)) && !stillSuspected.has(now(id)) && !isListed(id))
      findings.push(unguard(id, `make the gate stop guarding ${id}`));
  }
  const created = [...is.facts.states.keys()].filter((id) => !was.facts.states.has(id));
  for (const id of [...renamed.keys(), ...created].filter(isListed))
    findings.push(unguard(id, `move the owner's word on ${id}`));
  return findings;
}
