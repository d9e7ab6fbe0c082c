import type { Fields } from '../facts';
import type { House } from '../house/house';
import { idsIn } from '../house/mentions';
import { fieldsOf, kept, recordsIn, textsIn } from '../values';
import { guardOf } from './guards';

const reversed = new WeakMap<House, ReadonlySet<string>>();

function closes({ action, service, data }: Fields): boolean {
  const position = String(fieldsOf(data).position);
  const name = action ?? service;
  return name === 'cover.close_cover' || (name === 'cover.set_cover_position' && /^0$|\b100\s*-/.test(position));
}

function motorsOf(options: Fields = {}): string[] {
  const { open_cover, set_cover_position, close_cover } = options;
  // A door's position action may close its motor for 0, which is the right way round.
  const inverting = recordsIn(set_cover_position).filter((step) =>
    textsIn(step.data).some((text) => /\b100\s*-/.test(text)),
  );
  const alsoCloses = new Set(idsIn([close_cover, set_cover_position]));
  return idsIn([...recordsIn(open_cover), ...inverting].filter(closes)).filter((id) => alsoCloses.has(id));
}

/**
 * Whether a template door opens by closing this cover, which is how a motor that is wired backwards gets put right.
 * Securing waits for no analysis, so this looks only at the door's own steps.
 */
export function isReversed(house: House, entityId: string): boolean {
  const { registry } = house;
  const isTemplateDoor = (id: string) => registry.source(id) === 'template' && guardOf(house, id) === 'door';
  const motors = () =>
    registry
      .inDomain('cover')
      .filter(isTemplateDoor)
      .flatMap((id) => motorsOf(registry.optionsOf(id)));
  return entityId.startsWith('cover.') && kept(reversed, house, () => new Set(motors())).has(entityId);
}
