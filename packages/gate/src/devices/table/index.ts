import { ACCESS } from './access';
import { ALARMS } from './alarms';
import { APPLIANCES } from './appliances';
import { CAMERAS } from './cameras';
import { CARS } from './cars';
import { CLIMATE } from './climate';
import { GARDEN } from './garden';
import { HUBS } from './hubs';
import { INFORMATION } from './information';
import { LIGHTS } from './lights';
import { MEDIA } from './media';
import { MESSAGES } from './messages';
import { NETWORK } from './network';
import { SHADES } from './shades';
import { SYSTEM } from './system';

/**
 * What each integration's services and entities do, model-labelled from its source. docs/devices.md explains the labels.
 *
 *     reolink                                 one or more integrations, which appear nowhere else
 *       switch blinds when on: privacy_mode   entity domains or `service`, a label, and what it applies to
 *
 * A row may run on, indented further. The first row that matches a service or a control decides.
 */
export const TABLE = [
  ACCESS,
  ALARMS,
  APPLIANCES,
  CAMERAS,
  CARS,
  CLIMATE,
  GARDEN,
  HUBS,
  INFORMATION,
  LIGHTS,
  MEDIA,
  MESSAGES,
  NETWORK,
  SHADES,
  SYSTEM,
];
