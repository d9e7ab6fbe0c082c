/** What macros are named after, so that a phrase finds them in another language or word form. */
export const THINGS = {
  clean:
    'clean, cleaning, cleanup, putzen, reinigen, reinigung, menage, nettoyer, nettoyage, limpiar, limpia, limpieza, schoonmaken, schoonmaak, pulire, pulisci, pulizia, pulizie, limpar, limpeza',
  vacuum:
    'vacuum, vaccum, vacuuming, hoover, saugen, sauge, staubsaugen, staubsauger, aspirateur, laspirateur, aspirar, aspira, aspiradora, stofzuigen, stofzuiger, aspirapolvere, aspirador',
  water:
    'water, watering, irrigation, irrigate, bewassern, bewasserung, giessen, arroser, arrose, arrosage, regar, riega, riego, sproeien, irrigazione, annaffia, annaffiare, rega',
  coffee: 'coffee, kaffee, cafe, koffie, caffe',
  music: 'music, musik, musique, musica, muziek',
  tv: 'tv, television, telly, fernseher, tele, televisie, televisione, televisao',
  heat: 'heat, heating, heiz, heize, heizen, heizung, chauffage, calefaccion, verwarming, riscaldamento, aquecimento',
  cool: 'cool, cooling, kuhlen, kuhlung, koelen',
  blinds:
    'blind, blinds, shade, shades, shutter, shutters, rollo, rollos, rollladen, jalousien, volet, volets, persiana, persianas, rolluik, rolluiken, tapparelle, estores',
  curtains: 'curtain, curtains, vorhang, vorhange, rideaux, cortina, cortinas, gordijn, gordijnen, tende',
  door: 'door, doors, tur, turen, porte, portes, puerta, puertas, deur, deuren, porta, portas',
  children: 'kid, kids, child, children, childrens, kinder, enfant, enfants, ninos, kinderen, bambini, bimbi, criancas',
  christmas: 'christmas, xmas, weihnachten, weihnachts, noel, navidad, kerst, natale, natal',
  bright: 'bright, brighten, hell, lumineux, brillante, helder, luminoso, brilhante',
  dim: 'dim, dimmed, dimmen, gedimmt, tamise, tamisee, tenue, gedimd, soffusa',
  nightlight:
    'nightlight, night lights, nachtlicht, veilleuse, luz nocturna, luz de noche, nachtlampje, luce notturna, luz noturna',
  bedside: 'bedside, bed light, bed lights, bed lamp',
  bedmaking: 'make the bed, make my bed, bett machen',
} as const;

/** Words that only adorn a moment's name, as in "Reading Nook". A phrase need not say them. */
export const TRIMMINGS = {
  nook: 'nook, corner, ecke, coin, rincon, hoek, hoekje, angolo, canto, cantinho',
  gentle:
    'gentle, gently, soft, slow, quiet, sanft, sanftes, sanfter, douceur, doux, douce, suave, zacht, zachtjes, rustig, dolce',
  together: 'together, familie, famille, familia, gezin, famiglia',
} as const;

export const PLACES = {
  kitchen: 'kitchen, kuche, kueche, cuisine, cocina, keuken, cucina, cozinha',
  lounge:
    'living room, lounge, living, sitting room, wohnzimmer, salon, sejour, sala, sala de estar, woonkamer, huiskamer, soggiorno, salotto',
  bedroom:
    'bedroom, schlafzimmer, chambre, chambre a coucher, dormitorio, habitacion, slaapkamer, camera da letto, quarto, no quarto',
  diningroom: 'dining room, esszimmer, salle a manger, comedor, eetkamer, sala da pranzo, sala de jantar',
  bathroom:
    'bathroom, badezimmer, salle de bain, salle de bains, bano, badkamer, bagno, banheiro, no banheiro, casa de banho',
  office: 'office, buro, buero, arbeitszimmer, bureau, oficina, despacho, kantoor, ufficio, escritorio, no escritorio',
  guestroom: 'guest room, guest bedroom, gastezimmer, chambre damis, logeerkamer',
  nursery: 'nursery, kids room, kinderzimmer, kinderkamer, cameretta',
  hall: 'hall, hallway, flur, couloir, pasillo, gang, hal, corridoio, corredor, no corredor',
  garden: 'garden, yard, backyard, garten, jardin, tuin, giardino, jardim, no jardim',
  terrace: 'terrace, patio, terrasse, terraza, terras, terrazza, terraco',
  garage: 'garage, garaje, garagem',
  basement: 'basement, cellar, keller, sous sol, sotano, kelder, cantina, porao',
  upstairs: 'upstairs, oben, obergeschoss, etage, letage, planta alta, boven',
  downstairs: 'downstairs, ground floor, unten, erdgeschoss, rez de chaussee, planta baja, beneden, piano terra',
} as const;

/** Words for how far a macro reaches, which people add and leave out freely. */
export const SCOPES = {
  all: 'all, everything, every, whole, entire, everywhere, alle, alles, ganze, uberall, tout, tous, toute, toutes, todo, todos, toda, todas, hele, tutto, tutti, tutte, tutta, tudo',
  lights:
    'light, lights, lighting, lamp, lamps, bulb, bulbs, licht, lichter, beleuchtung, lampe, lampen, lumiere, lumieres, eclairage, leclairage, luz, luces, iluminacion, lichten, verlichting, luce, luci, illuminazione, luzes, iluminacao',
  home: 'home, house, haus, hause, wohnung, maison, casa, hogar, huis',
} as const;
