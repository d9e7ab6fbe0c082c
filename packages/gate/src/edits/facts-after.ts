import type { HouseFacts } from '../facts';
import { changeHelper, changeRoutine, changeScene } from './definition-changes';
import type { Change } from './edit';
import { changeDevice, changeEntity, changePlace } from './registry-changes';
import { Sketch } from './sketch';

interface Kind {
  /** What it does to a house's facts. */
  make(sketch: Sketch, change: Change): void;
  /** The event that Home Assistant fires for it, on which an automation can trigger. */
  readonly fires?: string;
}

const kind = (make: Kind['make'], fires?: string): Kind => ({ make, fires });

function changeEvent(sketch: Sketch, { id, before }: Change): void {
  sketch.touch(id, 'state');
  // Moving or removing an event takes away what it would have set off.
  if (before) sketch.written.add(id);
}

export const KINDS = {
  automation: kind(changeRoutine, 'automation_reloaded'),
  script: kind(changeRoutine),
  scene: kind(changeScene, 'scene_reloaded'),
  helper: kind(changeHelper),
  entity: kind(changeEntity, 'entity_registry_updated'),
  device: kind(changeDevice, 'device_registry_updated'),
  area: kind(changePlace, 'area_registry_updated'),
  floor: kind(changePlace, 'floor_registry_updated'),
  label: kind(changePlace, 'label_registry_updated'),
  dashboard: kind(() => {}, 'lovelace_updated'),
  event: kind(changeEvent),
};

export type ChangeKind = keyof typeof KINDS;

/** The facts of a house once these changes have been made. */
export function factsAfter(facts: HouseFacts, changes: readonly Change[]): HouseFacts {
  const sketch = new Sketch(facts);
  for (const change of changes) KINDS[change.kind].make(sketch, change);
  return sketch.facts();
}
