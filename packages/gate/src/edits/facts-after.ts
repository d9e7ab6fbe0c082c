import type { HouseFacts } from '../facts';
import { changeHelper, changeRoutine, changeScene } from './definition-changes';
import type { Change, ChangeKind } from './edit';
import { changeDevice, changeEntity, changePlace } from './registry-changes';
import { Sketch } from './sketch';

/** What each kind of change does to a house's facts. */
const EFFECTS: Readonly<Record<ChangeKind, (sketch: Sketch, change: Change) => void>> = {
  automation: changeRoutine,
  script: changeRoutine,
  scene: changeScene,
  helper: changeHelper,
  entity: changeEntity,
  device: changeDevice,
  area: changePlace,
  floor: changePlace,
  label: changePlace,
  dashboard: () => {},
  event(sketch, { id, before }) {
    sketch.touch(id, 'state');
    // Moving or removing an event takes away what it would have set off.
    if (before) sketch.written.add(id);
  },
};

export const makeChange = (sketch: Sketch, change: Change): void => EFFECTS[change.kind](sketch, change);

/** The facts of a house once these changes have been made. */
export function factsAfter(facts: HouseFacts, changes: readonly Change[]): HouseFacts {
  const sketch = new Sketch(facts);
  for (const change of changes) makeChange(sketch, change);
  return sketch.facts();
}
