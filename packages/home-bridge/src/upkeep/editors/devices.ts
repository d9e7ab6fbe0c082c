import type { DeviceRecord } from '../../house/view';
import type { Editor } from '../editor';
import { send } from '../workshop';
import { changedKeys, configOf, withRegistryIds } from './registry-config';

const BLANK = { name_by_user: null, area_id: null, labels: [], disabled_by: null } as const;

const nameOf = ({ id, name, name_by_user }: DeviceRecord) => name_by_user ?? name ?? id;

export const devices: Editor = {
  public: true,
  instead: 'Devices come from integrations. To be rid of one, set its disabled_by to "user".',

  list: ({ house }) =>
    [...house.devices.values()].map((device) => {
      const { id, area_id, labels, manufacturer, model } = device;
      return { id, name: nameOf(device), details: { area_id, labels, manufacturer, model } };
    }),

  /** An entity's id stands for its device. */
  find({ house }, text) {
    const device = house.devices.get(house.entities.get(text)?.device_id ?? text);
    return device && { id: device.id, name: nameOf(device) };
  },

  async read(shop, { id }) {
    const device = shop.house.devices.get(id);
    return device && { config: configOf(device, BLANK) };
  },

  prepare: (draft, { name, ...asked }, _thing, before) =>
    withRegistryIds(draft, 'A device', name === undefined ? asked : { ...asked, name_by_user: name }, BLANK, before),

  async write(shop, { id, before, after }) {
    await send(shop, {
      type: 'config/device_registry/update',
      device_id: id,
      ...changedKeys(before ?? {}, after ?? {}),
    });
    await shop.house.catchUpOnNames();
    return undefined;
  },
};
