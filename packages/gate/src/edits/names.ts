import type { DeviceEntry, EntityEntry } from '../facts';
import { fieldsOf, isText } from '../values';

export function deviceName(device: DeviceEntry | undefined): string {
  const { name_by_user, name } = fieldsOf(device);
  return [name_by_user, name].find(isText) ?? '';
}

/** The name that an entity shows once it is loaded. */
export const shownName = ({ name, original_name }: EntityEntry, device: DeviceEntry | undefined): string =>
  name ?? [deviceName(device), original_name].filter(Boolean).join(' ');
