import { words } from '../values';

const DOORS = words(`door doors gate gates opener unlock unlatch garagedoor frontdoor backdoor doorlock doorstrike
  porte portes portail portillon ouvreporte gache puerta puertas porton verja cancela abrepuertas
  porta porte portone cancello cancelletto basculante apriporta apricancello portao portoes
  deur deuren poort hek brama drzwi furtka dorr garageport`);

/** German and Dutch join their words. `Motor` and `Temperatur` show why the first half must be spelt out. */
const COMPOUND =
  /^(?:garagen?|hof|garten|einfahrts?|roll|schiebe|sektional|haupt|scheunen|hallen|haus|eingangs|wohnungs|keller|hinter|seiten|neben|terrassen|balkon)?(?:tor|tore|tue?r|tue?ren?)(?:antrieb|summer|schloss|relais)?$|oe?ffner$|(?:deur|poort|hek)(?:opener)?$/;

/** Whatever is named after a door but is something else. */
const OTHER_THINGS = words(`light lights lighting lamp lamps lantern led leds bulb spot spots spotlight floodlight
  backlight indicator camera cam webcam motion detection recording recordings snapshot snapshots microphone privacy
  bell doorbell chime sound siren speaker volume notification notifications notify alert alerts reminder announcement
  sensor battery identify heater heating fan freezer fridge dishwasher washer dryer oven fountain sprinkler wreath
  decoration decorations blind blinds curtain curtains shade shades awning drape drapes
  lumiere lumieres eclairage lampe applique sonnette volet volets rideau rideaux store serviette serviettes chauffage
  luz luces lampara timbre persiana persianas cortina cortinas estor toldo camara
  luce luci lampada faretto campanello tapparella tapparelle tenda tende telecamera luzes campainha
  kamera leuchte klingel rollo raffstore markise vorhang heizung bel gordijn gordijnen rolluik`);
const OTHER_COMPOUND = /(?:licht|lichter|lampe|leuchte|beleuchtung|klingel|roll+aden|jalousie|verlichting)$/;

const GARAGES = words('garage garages garaje garagem cochera');
/** Words that leave "Garage" meaning its door. */
const MECHANISM = words(`relay relais rele switch button trigger toggle pulse impuls remote control motor open close
  left right main big small single double links rechts`);

/** Whether a name says that its owner is a door, a gate or an opener, rather than something beside one. */
export function namesADoor(name: string, isCover = false): boolean {
  const parts: readonly string[] =
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (/(?:opener|offner|oeffner)$/.test(parts.join(' '))) return true;
  if (parts.some((word) => OTHER_THINGS.has(word) || OTHER_COMPOUND.test(word))) return false;
  if (parts.some((word) => DOORS.has(word) || COMPOUND.test(word))) return true;
  return (
    parts.some((word) => GARAGES.has(word)) &&
    (isCover || parts.every((word) => GARAGES.has(word) || MECHANISM.has(word)))
  );
}
