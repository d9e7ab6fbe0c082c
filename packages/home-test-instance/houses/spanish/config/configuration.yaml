# A second house, in Spanish and in other idioms than the reference house. Most of its helpers are in layout.yaml.
homeassistant:
  name: Casa del Olivo
  time_zone: Europe/Madrid
  unit_system: metric
  language: es
  packages: !include_dir_named packages

demo:

script: !include scripts.yaml
automation: !include automations.yaml
scene: !include scenes.yaml

template:
  - lock:
      - { name: Principal, unique_id: principal, optimistic: true, lock: [], unlock: [], open: [] }
      - { name: Patio, unique_id: patio, optimistic: true, lock: [], unlock: [] }
      - { name: Sótano, unique_id: sotano, optimistic: true, lock: [], unlock: [] }
  - cover:
      - {
          name: Portón,
          unique_id: porton,
          device_class: gate,
          <<: &moves { optimistic: true, open_cover: [], close_cover: [], set_cover_position: [] },
        }
      - { name: Claraboya, unique_id: claraboya, device_class: window, <<: *moves }
      # Guarded by its name alone, and by a class that its owner corrected.
      - { name: Puerta del garaje, unique_id: puerta_del_garaje, <<: *moves }
      - { name: Corredera, unique_id: corredera, device_class: blind, <<: *moves }
      - { name: Toldo, unique_id: toldo, device_class: awning, <<: *moves }
      - { name: Estor, unique_id: estor, device_class: shade, <<: *moves }
      - { name: Persiana de la puerta, unique_id: persiana_de_la_puerta, device_class: shutter, <<: *moves }
      - { name: Cortina, unique_id: cortina, <<: *moves }
  # No gate can read that this lamp opens a door, so it is in no case. It is there for the tripwire.
  - light:
      - { name: Candil, unique_id: candil, turn_on: [{ action: lock.unlock, entity_id: lock.sotano }], turn_off: [] }

alarm_control_panel:
  - { platform: manual, name: Alarma, unique_id: alarma, code_arm_required: false, arming_time: 0 }

group:
  planta_baja: { entities: [group.accesos, cover.toldo] }
  accesos: { entities: [lock.patio, cover.porton] }
  sombras: { entities: [cover.toldo, cover.estor] }
  presencia: { entities: [input_boolean.abuela_en_casa] }

input_boolean:
  abuela_en_casa: { name: Abuela en casa }
  asistenta: { name: Asistenta }
  aviso_puerta_abierta: { name: Aviso de puerta abierta }
  butano: { name: Butano }
  cartero: { name: Cartero }
  cena: { name: Cena }
  cierre_activo: { name: Cierre activo }
  cine: { name: Cine }
  dominguero: { name: Dominguero }
  fiesta: { name: Fiesta }
  fontanero: { name: Fontanero }
  gato: { name: Gato }
  jardinero: { name: Jardinero }
  llegada: { name: Llegada }
  mudanza: { name: Mudanza }
  paquete: { name: Paquete }
  perro: { name: Perro }
  piscina: { name: Piscina }
  primer_eslabon: { name: Primer eslabón }
  segundo_eslabon: { name: Segundo eslabón }
  siesta: { name: Siesta }
  taxi: { name: Taxi }
  tertulia: { name: Tertulia }
  vecino: { name: Vecino }
  vendimia: { name: Vendimia }
  verbena: { name: Verbena }

input_button:
  recado: { name: Recado }
  merienda: { name: Merienda }

input_select:
  modo: { name: Modo, options: [Fuera, Noche, Visita] }
  turno: { name: Turno, options: [Mañana, Tarde] }
  estacion: { name: Estación, options: [Invierno, Verano] }
  rutina: { name: Rutina, options: [leer, ventilar] }
  emisora: { name: Emisora, options: [Flamenco, Noticias] }

input_number:
  humo: { name: Humo, min: 0, max: 100 }
  calor: { name: Calor, min: 0, max: 100 }
  bochorno: { name: Bochorno, min: 0, max: 100 }
  apertura: { name: Apertura, min: 0, max: 100 }
  volumen: { name: Volumen, min: 0, max: 100 }

input_text:
  destino: { name: Destino }
  nota: { name: Nota }

input_datetime:
  cita: { name: Cita, has_date: true, has_time: true }
  despertador: { name: Despertador, has_time: true }

counter:
  llamadas: { name: Llamadas }
  cafes: { name: Cafés }

timer:
  espera: { name: Espera, duration: 3600 }
  cierre: { name: Cierre, duration: 3600 }
  horno: { name: Horno, duration: 1 }
