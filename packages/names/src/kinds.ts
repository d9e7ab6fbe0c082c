/** What people call the entities of a domain, where that is not the domain's own name. */
export const KIND_WORDS: ReadonlyMap<string, string> = new Map([
  ['light', 'lamp lighting Licht Lampe lumière luz luces lámpara luce luci verlichting'],
  ['climate', 'thermostat heating Heizung chauffage calefacción termostato verwarming'],
  ['lock', 'Schloss serrure cerradura serratura fechadura'],
  ['weather', 'forecast Wetter météo tiempo meteo weer'],
  ['todo', 'list to-do Liste lista lijst'],
  ['calendar', 'agenda Kalender calendrier calendario'],
  ['person', 'people'],
]);
