import { words } from '../values';

const GATES =
  words(`gate gates garagedoor portail portillon porton verja cancela portone cancello cancelletto basculante
  apricancello portao portoes barrier barriere barrera barreira sbarra schranke cancellino slagboom hek
  brama bramy furtka garageport garasjeport grind vrata kapu garazskapu portti ворота калитка шлагбаум`);
const DOORS = words(`door doors opener unlock unlatch frontdoor backdoor doorlock doorstrike
  porte portes ouvreporte gache puerta puertas abrepuertas porta apriporta
  serrure cerradura serratura fechadura deadbolt elettroserratura trinco cerrojo pestillo
  portinha portinhola porticina puertecita portezuela
  deuren drzwi elektrozaczep dorr ytterdorr dør hoveddør dvere ajto ovi дверь замок`);
/** German and Dutch gates, of the words that match below, and Chinese ones. */
const GATE_COMPOUND =
  /(?:tore?|pforte|hek|hekken|poort|poorten)(?:antrieb|steuerung)?$|garage(?:n?tue?r|deur)|[车車][库庫][门門]|大[门門]|院[门門]/;
const CHINESE = /[门門](?:锁|鎖|禁)?$|[开開][门門]/;

/** German and Dutch join their words. `Motor` and `Bibliothek` show why the first half must be spelt out. */
const GERMAN =
  /(?:^|garagen?|hof|garten|fahrts?|roll|schiebe|sektional|schwing|kipp|dreh|flugel|haupt|scheunen|hallen|werkstatt|stall|carport|haus|eingangs|wohnungs|keller|hinter|seiten|neben|terrassen|balkon)(?:tore?|tue?r(?:en)?)(?:antrieb|summer|schloss|relais|taster|impuls|steuerung)?$|tuer(?:en|chen)?$|torchen$|pforte$|\w{3}(?:[^aei]s|en)tor$/;
const DUTCH =
  /(?:^|voor|achter|zij|garage|schuur|tuin|keuken|schuif|draai|rol|kantel|sectionaal|buiten|binnen|toegangs|oprit|inrij|kelder|terras|balkon|berging|huis|stal)(?:deur|hek)(?:t?je|ken|slot)?$|(?<!pas|netwerk|laad)poort(?:je|en)?$|^slagboom$/;
const OPENER = /(?:opener|oe?ffner)$/;

/** Whatever is named after a door but is something else. */
const OTHER_THINGS = words(`light lights lighting lamp lamps lantern led leds bulb spot spots spotlight floodlight
  backlight indicator camera cam webcam motion detection recording recordings snapshot snapshots microphone privacy
  chime sound siren speaker volume notification notifications notify alert alerts reminder announcement
  sensor battery identify heater heating fan freezer fridge dishwasher washer dryer oven fountain sprinkler wreath
  decoration decorations outlet outlets plug socket vision restart reboot
  lumiere lumieres eclairage lampe applique prise serviette serviettes chauffage
  luz luces lampara camara enchufe
  luce luci lampada lampade lampione lampioni faretto faretti fari telecamera presa prese luzes tomada tomadas holofote holofotes candeeiro
  lampes appliques projecteur lamparas focos farol farola
  swiatlo oswietlenie belysning lys lampa svetlo свет
  guirlande detecteur detection guirnalda foco detector deteccion rilevamento neustart stekker`);
const OTHER_COMPOUND =
  /(?:licht(?:er)?|lampen?|leuchten?|beleuchtung|kette|strahler|laterne|stern|kranz|deko|steckdose|melder|sensor|erkennung|aufnahme|kamera|gong|benachrichtigung|heizung|lue?fter|verlichting|belysning|[灯燈铃鈴])$/;
const SHADES =
  /^(?:blinds?|curtains?|shades?|awning|drapes?|rideaux?|store|cortinas?|estor(?:es?)?|cortinados?|venezian[ae]|toldo|tend[ae]|gordijn(?:en)?|zonwering|rolet[ay]|zaluzj[ae]|штор[аы])$|[帘簾]$|(?:rollos?|vorhange?|plissees?|jalousien?|raffstores?|markisen?|gardinen?|schattung|sonnenschutz)$/;
/** In front of a window these are a shade, and on a garage they are its door. */
const SHUTTERS = /^(?:shutters?|volets?|persianas?|tapparell[ae]|rolluik(?:en)?)$|roll+ae?den$/;
const WINDOWS =
  /^(?:windows?|skylights?|velux|fenetres?|ventanas?|finestr[ae]|lucernario|janelas?|okn[oa]|окно)$|(?:fenster|raam|fonster|vindue?|窗[户戶]?)$/;
/** Doors of glass, and the rooms that have them. Shutters are named after them. */
const GLAZED =
  /^(?:patio|sliding|slider|french|glass|deck|veranda|garden|kitchen|living|dining|lounge|bedroom|salon|sejour|cuisine|chambre|jardin|baie|cocina|cucina|salotto|soggiorno|sala|woonkamer)$|terras|terrac|terraz|taras|balcon|balkon|garten|tuin|schiebe|schuif|zimmer|kuche|keuken/;

/** A bell is no door, but the relay in it works one. */
const BELLS =
  /^(?:bell|doorbell|intercom|sonnette|interphone|timbre|portero|campanello|citofono|campainha)$|klingel$|sprechanlage$|^(?:deur)?bel$/;
const OPENING = words('open unlock unlatch relay relais rele offnen oeffnen ouvrir abrir apri openen');

/** "Show front door" puts a camera on a screen. */
const SHOWING = words('show announce anzeigen zeige zeigen afficher affiche mostrar mostra mostrare toon tonen');
/** What works a door, where the door's name alone would be that of the lamp beside it. */
const ACTUATORS = words('opener strike buzzer pulse impuls trigger antrieb unlock unlatch gache');
const DISARMING = /^(?:disarm|unscharf|entscharfen|desarmer|desarmar|disinserisci|alarmanlage)$/;

const GARAGES = /^(?:garaje|garagem|cochera|garaz\w*|garasje|autotalli|гараж\p{L}*)$|garage[sn]?$/u;
/** A cover of this name is the gate, while a switch is more often the lights. */
const DRIVES = /^(?:driveway|oprit)$|(?:ein|zu)fahrt$/;
/** Words that leave "Garage" meaning its door. */
const MECHANISM = words(`relay relais rele switch button trigger toggle pulse impuls remote control motor open close
  left right main big small single double links rechts up down auf zu offnen oeffnen schliessen taster antrieb
  ouvrir fermer ouverture abrir cerrar apri chiudi openen sluiten`);

const RELAY_MAKERS = /^(?:shelly\w*|sonoff|tasmota|esp(?:home)?|tuya|fibaro|qubino|zooz)$/;
/** The rest of what a relay is called until its owner names it: a model, a channel, a piece of a serial number. */
const MODELS = /^(?:plus|mini\w*|basic|pro|pm|gen|channel|ch|output|out|pgm|gpio|[a-f]{1,6}|[a-z])$/;

export function wordsIn(name: string): readonly string[] {
  // An umlaut tells `Hoftür` from `Temperatur`.
  const spelt = name.normalize('NFD').toLowerCase().replaceAll('tu\u0308r', 'tuer').replaceAll('ß', 'ss');
  return spelt.replace(/\p{M}/gu, '').match(/\p{L}+/gu) ?? [];
}

/**
 * Whether a control's name says nothing but that it is a relay, and it could be this door's: it is named after the door,
 * it shares the door's room, or it bears its maker's name and `isInItsRoom` is not known.
 */
export function namesARelayOf(name: string, doorNames: readonly string[], isInItsRoom: boolean | undefined): boolean {
  const parts = wordsIn(name);
  const isNear = isInItsRoom ?? parts.some((word) => RELAY_MAKERS.test(word));
  const saysOnly = (door: readonly string[]) =>
    parts.every((word) => door.includes(word) || MECHANISM.has(word) || RELAY_MAKERS.test(word) || MODELS.test(word));
  const isNamedAfter = (door: readonly string[]) => door.length > 0 && door.every((word) => parts.includes(word));
  return doorNames.map(wordsIn).some((door) => saysOnly(door) && (isNear || isNamedAfter(door)));
}

function read(name: string) {
  const parts = wordsIn(name);
  const has = (kind: RegExp | ReadonlySet<string>) =>
    parts.some((word) => (kind instanceof RegExp ? kind.test(word) : kind.has(word)));
  return { parts, has };
}

export function namesAShade(name: string): boolean {
  const { has } = read(name);
  return has(SHADES) || (has(SHUTTERS) && (has(WINDOWS) || !(has(GARAGES) || has(GATES))));
}

export const namesAWindow = (name: string): boolean => read(name).has(WINDOWS) && !namesAShade(name);

export const namesAGlazedDoor = (name: string): boolean => read(name).has(GLAZED) || read(name).has(WINDOWS);

const LOCKS = /^(?:locks?|locked|unlock|slot|sloten|las|zamek|verrou\w*|tranca\w*)$|schloss$|[锁鎖]/;

/** Whether whoever hears this name knows that it is a way in. */
export const namesAWayIn = (name: string): boolean =>
  namesADoor(name, true) || namesAWindow(name) || (read(name).has(LOCKS) && !read(name).has(OTHER_THINGS));

export const namesDisarming = (name: string): boolean => read(name).has(DISARMING);

/** Whether a name says that its owner is a door, a gate or an opener, rather than something beside one. */
export function namesADoor(name: string, isCover = false): boolean {
  const { parts, has } = read(name);
  if (namesAShade(name)) return false;
  if (OPENER.test(parts.join(' '))) return true;
  if (has(OTHER_THINGS) || has(OTHER_COMPOUND) || (has(SHOWING) && !has(OPENING))) return false;
  if (has(BELLS)) return has(OPENING);
  if ([DOORS, GATES, GERMAN, DUTCH, CHINESE, OPENER].some(has)) return true;
  if (isCover) return has(GARAGES) || has(DRIVES);
  return has(GARAGES) && parts.every((word) => GARAGES.test(word) || MECHANISM.has(word));
}

/** For a cover: "Garage" will do, but not "Garage Window". */
export function namesAGarageOrGate(name: string): boolean {
  const { has } = read(name);
  return namesADoor(name, true) && !has(WINDOWS) && [GATES, GATE_COMPOUND, GARAGES].some(has);
}

/** For a light: "Garage" is its lamp. */
export function namesAGarageDoorOrGate(name: string): boolean {
  const { has } = read(name);
  return namesADoor(name) && (has(GATES) || has(GATE_COMPOUND) || (has(GARAGES) && has(DOORS)));
}

/** For a light: "Front Door" is the lamp there, and "Front Door Buzzer" is not. */
export function namesAnOpener(name: string): boolean {
  const { has } = read(name);
  const works = has(ACTUATORS) || has(OPENER) || has(/antrieb$|summer$|^(?:ouvre|apri|abre)(?:port|cancel|puert)/);
  return (works && namesADoor(name)) || (has(OPENING) && namesAGarageDoorOrGate(name));
}
