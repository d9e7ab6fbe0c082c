import { exactTexts } from '../../bounds';
import { fieldOf } from '../../jinja';
import { plainFinding } from '../../policy/findings';
import { SECURING } from '../../solve/slice';
import type { Finding } from '../../verdict';
import type { Comparison } from './comparison';

/** `scene.create` leaves a stored scene of that id alone, so the routine would restore the caller's scene and not its lock. */
export function ofTakenSnapshots({ before, after, edited }: Comparison): Finding[] {
  const isTaken = (id: string) =>
    id.startsWith('scene.') && after.house.registry.entry(id) && !before.house.registry.entry(id);
  const taken = new Set([...edited].filter(isTaken));
  return (taken.size > 0 ? before.graph.steps : []).flatMap(({ run, act }) => {
    if (act.kind !== 'call' || act.name.value !== 'scene.create' || !(before.slice.of(run.root) & SECURING)) return [];
    const names = exactTexts(fieldOf(act.data.value, 'scene_id')) ?? [];
    return names
      .map((name) => `scene.${name}`)
      .filter((id) => taken.has(id))
      .map((changed) => {
        const because = `the id under which ${run.id} keeps a snapshot`;
        const found = { effect: 'replace', risk: 'security', routine: run.id, changed, because } as const;
        return plainFinding(found, [`edit of ${changed}`, run.id]);
      });
  });
}
