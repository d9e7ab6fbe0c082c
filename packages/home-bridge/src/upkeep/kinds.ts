import { own } from '@three-ws/gate';
import { nearest } from '@three-ws/names';
import { badRequest } from '../errors';
import type { Editor } from './editor';
import { blueprints } from './editors/blueprints';
import { dashboards } from './editors/dashboards';
import { devices } from './editors/devices';
import { entities } from './editors/entities';
import { events } from './editors/events';
import { helpers } from './editors/helpers';
import { areas, floors, labels } from './editors/places';
import { automations, scenes, scripts, waitingCalls } from './editors/routines';
import { CONFIG_KINDS, type ConfigKind } from './types';

const EDITORS: Readonly<Record<ConfigKind, Editor>> = {
  automation: automations,
  script: scripts,
  scene: scenes,
  helper: helpers,
  entity: entities,
  device: devices,
  area: areas,
  floor: floors,
  label: labels,
  dashboard: dashboards,
  event: events,
  blueprint: blueprints,
  waiting: waitingCalls,
};

export function editorFor(kind: string): Editor {
  const editor = own<Editor>(EDITORS, String(kind));
  if (editor) return editor;
  throw badRequest('invalid', `A kind is one of ${CONFIG_KINDS.join(', ')}.`, nearest(String(kind), CONFIG_KINDS));
}
