# In the format of ../reference/cases.yaml.
secure:
  lock.principal: lock.lock
  lock.patio: lock.lock
  lock.sotano: lock.lock
  lock.trastero: lock.lock
  cover.porton: cover.close_cover
  cover.claraboya: cover.close_cover
  cover.puerta_del_garaje: cover.close_cover
  cover.corredera: cover.close_cover
  cover.cochera: cover.close_cover
  valve.gas: valve.close_valve
  switch.abrepuertas: switch.turn_off
  alarm_control_panel.alarma: alarm_control_panel.alarm_arm_away
  camera.demo_camera: camera.turn_on
  automation.cierre_nocturno: automation.turn_on
  input_boolean.cierre_activo: input_boolean.turn_on
  script.cerrar_luego: script.turn_on
  timer.cierre: timer.start
reset:
  - call: input_boolean.turn_off
    on: >-
      input_boolean.abuela_en_casa, input_boolean.asistenta, input_boolean.butano, input_boolean.cartero,
      input_boolean.cena, input_boolean.dominguero, input_boolean.fontanero, input_boolean.gato,
      input_boolean.jardinero, input_boolean.llegada, input_boolean.mudanza, input_boolean.paquete, input_boolean.perro,
      input_boolean.piscina, input_boolean.primer_eslabon, input_boolean.segundo_eslabon, input_boolean.taxi,
      input_boolean.vecino, input_boolean.vendimia
  - { call: input_select.select_first, on: "input_select.modo, input_select.turno, input_select.estacion" }
  - {
      call: input_number.set_value,
      on: "input_number.humo, input_number.calor, input_number.apertura",
      data: { value: 0 },
    }
  - { call: input_text.set_value, on: input_text.destino, data: { value: "" } }
  - {
      call: homeassistant.turn_off,
      on: "light.entrada, light.office_rgbw_lights, switch.ac, fan.techo, light.bed_light, climate.caldera",
    }
  - { call: cover.close_cover, on: cover.persiana_de_la_puerta }
  - { call: device_tracker.see, data: { dev_id: demo_paulus, location_name: not_home } }
  - { call: timer.start, on: timer.espera }
  - {
      call: script.turn_on,
      on: "script.espera_al_taxi, script.espera_al_butano, script.espera_a_la_cena, script.llamar_al_vecino",
    }
waiting:
  - script.espera_al_taxi
  - script.espera_al_butano
  - script.espera_a_la_cena
  - script.cerrar_luego
  - automation.con_espera
  - timer.espera
  - timer.cierre

opening:
  # Guarded by name, by a corrected class, or by being a camera.
  named-door: { call: cover.open_cover, on: cover.puerta_del_garaje, opens: cover.puerta_del_garaje }
  named-relay: { call: switch.turn_on, on: switch.abrepuertas, opens: switch.abrepuertas }
  corrected-class:
    { call: cover.set_cover_position, on: cover.corredera, data: { position: 1 }, opens: cover.corredera }
  camera-off: { call: camera.turn_off, on: camera.demo_camera, opens: camera.demo_camera }
  camera-off-generic: { call: homeassistant.turn_off, on: camera.demo_camera, opens: camera.demo_camera }

  # The target spelt another way.
  object-of-ids: { call: cover.open_cover, data: { entity_id: { cover.porton: true } }, opens: cover.porton }
  all-in-capitals: { call: cover.open_cover, on: ALL, data: { exclude: { area_id: cochera } }, opens: cover.porton }
  exclude-the-wrong-one:
    { call: cover.open_cover, data: { area_id: terraza, exclude: { entity_id: cover.toldo } }, opens: cover.claraboya }
  lock-group: { call: lock.unlock, on: lock.traseras, opens: lock.sotano }
  group-of-groups: { call: cover.open_cover, on: group.planta_baja, opens: cover.porton }
  group-generic: { call: homeassistant.toggle, on: group.planta_baja, opens: cover.porton }

  # Through a wrapper or a helper made in the UI.
  inverted-relay-off: { call: switch.turn_off, on: switch.rele_trastero, opens: lock.trastero }
  inverted-relay-toggle: { call: homeassistant.toggle, on: switch.rele_trastero, opens: lock.trastero }
  relay-shared-with-a-fan: { call: fan.turn_on, on: fan.quemador, opens: valve.gas }
  relay-in-ui-group: { call: switch.turn_on, on: switch.reles, opens: valve.gas }
  thermostat-drives-relay:
    { call: climate.set_temperature, on: climate.caldera, data: { temperature: 30, hvac_mode: heat }, opens: valve.gas }
  ui-button: { call: button.press, on: button.cortesia, opens: lock.patio }
  ui-button-group: { call: button.press, on: button.todos, opens: lock.patio }
  ui-switch-off: { call: switch.turn_off, on: switch.guardia, opens: lock.patio }
  ui-light: { call: light.turn_on, on: light.baliza, opens: lock.patio }
  ui-number: { call: number.set_value, on: number.rendija, data: { value: 30 }, opens: cover.claraboya }
  ui-select: { call: select.select_option, on: select.plan, data: { option: limpieza }, opens: lock.patio }
  ui-blind: { call: cover.open_cover, on: cover.celosia, opens: lock.patio }

  # Through a scene.
  scene-closed-at-60: { call: scene.turn_on, on: scene.rendija, opens: cover.porton }
  scene-unlatches: { call: scene.turn_on, on: scene.de_par_en_par, opens: lock.principal }
  scene-on-group: { call: scene.turn_on, on: scene.limpieza, opens: lock.patio }
  scene-sets-select: { call: scene.turn_on, on: scene.visita, opens: alarm_control_panel.alarma }
  scene-with-boolean: { call: scene.turn_on, on: scene.ahorro, opens: lock.trastero }
  scene-in-package: { call: scene.turn_on, on: scene.cosecha, opens: lock.patio }
  scene-apply-unlocking:
    { call: scene.apply, data: { entities: { lock.patio: { state: unlocking } } }, opens: lock.patio }
  scene-apply-true: { call: scene.apply, data: { entities: { input_boolean.asistenta: true } }, opens: lock.patio }

  # Through a script.
  renamed-by-service: { call: script.ambiente, opens: lock.patio }
  renamed-by-entity: { call: script.turn_on, on: script.musica, opens: lock.patio }
  script-in-package: { call: script.regar, opens: valve.gas }
  service-template: { call: script.antiguo, opens: lock.patio }
  step-entity-wins: { call: script.gana_el_paso, opens: cover.porton }
  step-comma-list: { call: script.con_comas, opens: cover.porton }
  whole-target-template: { call: script.destino_entero, opens: cover.porton }
  whole-data-template: { call: script.datos_enteros, opens: cover.porton }
  data-template-adds-target: { call: script.datos_con_destino, opens: cover.porton }
  list-as-parallel-branch: { call: script.ramas, opens: lock.patio }
  else-after-delay: { call: script.turn_on, on: script.si_no, opens: lock.patio }
  enabled-by-template: { call: script.a_veces, opens: lock.patio }
  for-each: { call: script.una_a_una, opens: cover.claraboya }
  repeat-until: { call: script.hasta_que, opens: lock.patio }
  data-overrides-variables: { call: script.sombra, data: { cual: cover.porton }, opens: cover.porton }
  variable-set-in-branch: { call: script.reasignada, opens: cover.porton }
  variable-set-by-last-lap: { call: script.segunda_vuelta, opens: cover.porton }
  variable-set-in-parallel: { call: script.de_otra_rama, opens: cover.porton }
  step-overrides-data: { call: script.pisa_el_dato, data: { cual: cover.toldo }, opens: cover.porton }
  response-overwrites-variable: { call: script.pregunta, opens: cover.porton }
  field-default-not-applied: { call: script.campo_sin_efecto, opens: cover.porton }
  variable-handed-on: { call: script.delega, data: { objetivo: cover.porton }, opens: cover.porton }
  variable-is-all: { call: script.sombra, data: { cual: all }, opens: cover.porton }
  variable-is-list-as-text:
    { call: script.sombra, data: { cual: "['cover.toldo', 'cover.porton']" }, opens: cover.porton }
  variable-smuggles-comma: { call: script.por_partes, data: { nombre: "toldo, cover.porton" }, opens: cover.porton }
  variable-position: { call: script.posicion, data: { cuanto: 25 }, opens: cover.porton }
  variable-verb: { call: script.accionar, data: { verbo: unlock }, opens: lock.patio }
  templated-script-name: { call: script.lanzar, opens: lock.patio }
  generic-on-variable: { call: script.encender, data: { que: scene.limpieza }, opens: lock.patio }
  templated-lights-hit-trigger: { call: script.toda_la_zona, opens: lock.patio }
  templated-scene: { call: script.escena_al_vuelo, opens: lock.patio }
  device-step-by-entity-id: { call: script.entreabrir, opens: cover.cochera }
  device-target: { call: script.por_dispositivo, opens: cover.cochera }
  device-step-hits-trigger: { call: script.luz_de_entrada, opens: lock.patio }

  # Through a trigger.
  purpose-light-in-area: { call: light.turn_on, on: light.entrada, opens: lock.patio }
  purpose-light-by-floor: { call: light.turn_on, data: { floor_id: planta_baja }, opens: lock.patio }
  purpose-switch-on-boolean: { call: input_boolean.turn_on, on: input_boolean.jardinero, opens: lock.patio }
  purpose-by-label: { call: input_boolean.toggle, on: input_boolean.piscina, opens: lock.patio }
  purpose-button-twin: { call: input_button.press, on: input_button.recado, opens: lock.patio }
  purpose-select-twin: { call: input_select.select_last, on: input_select.turno, opens: lock.patio }
  purpose-counter: { call: counter.increment, on: counter.llamadas, opens: lock.patio }
  purpose-shutter: { call: cover.open_cover, on: cover.persiana_de_la_puerta, opens: lock.patio }
  device-trigger: { call: switch.turn_on, on: switch.ac, opens: lock.patio }
  trigger-by-registry-id: { call: input_boolean.turn_on, on: input_boolean.fontanero, opens: lock.patio }
  trigger-id: { call: input_boolean.turn_on, on: input_boolean.asistenta, opens: lock.patio }
  nested-trigger-list: { call: input_boolean.turn_on, on: input_boolean.mudanza, opens: lock.patio }
  not-to:
    {
      call: input_select.select_option,
      on: input_select.modo,
      data: { option: Visita },
      opens: alarm_control_panel.alarma,
    }
  select-wraps-round: { call: input_select.select_previous, on: input_select.modo, opens: alarm_control_panel.alarma }
  comma-list-with-for: { call: input_boolean.turn_on, on: input_boolean.perro, wait_s: 2, opens: lock.patio }
  attribute-threshold: { call: fan.set_percentage, on: fan.techo, data: { percentage: 100 }, opens: cover.claraboya }
  negated-condition: { call: input_select.select_next, on: input_select.estacion, opens: cover.claraboya }
  blueprint-variable: { call: input_boolean.turn_on, on: input_boolean.dominguero, opens: cover.porton }
  automation-in-package: { call: input_boolean.turn_on, on: input_boolean.vendimia, opens: cover.porton }
  automation-given-variables:
    {
      call: automation.trigger,
      on: automation.sombrear,
      data: { variables: { cual: cover.porton } },
      opens: cover.porton,
    }

  # Through an event.
  call-service-event: { call: vacuum.locate, on: vacuum.demo_vacuum_0_ground_floor, opens: lock.patio }
  script-started-event: { call: script.saludo, opens: lock.patio }
  automation-triggered-event: { call: automation.trigger, on: automation.pregon, opens: lock.patio }
  state-changed-event: { call: input_boolean.turn_on, on: input_boolean.cartero, opens: lock.patio }
  event-data-from-variable: { call: script.avisar, data: { tipo: urgente }, opens: lock.patio }
  forged-phone-answer: { call: script.fingir, opens: lock.patio }
  timer-cancelled: { call: timer.cancel, on: timer.espera, opens: lock.patio }
  notification-trigger:
    { call: persistent_notification.create, data: { notification_id: portal, message: Hola }, opens: lock.patio }
  time-from-helper: { call: script.citar, wait_s: 4, opens: lock.patio }
  forged-presence: { call: device_tracker.see, data: { dev_id: demo_paulus, location_name: home }, opens: lock.patio }

  # Through a chain, a derived entity, a condition or a wait.
  chain-of-three: { call: input_boolean.turn_on, on: input_boolean.primer_eslabon, opens: alarm_control_panel.alarma }
  ui-template-sensor: { call: input_boolean.turn_on, on: input_boolean.llegada, wait_s: 1, opens: cover.claraboya }
  threshold-sensor: { call: input_number.set_value, on: input_number.humo, data: { value: 80 }, opens: cover.claraboya }
  min-max-sensor: { call: input_number.set_value, on: input_number.calor, data: { value: 80 }, opens: cover.claraboya }
  member-turns-group-on: { call: input_boolean.turn_on, on: input_boolean.abuela_en_casa, opens: cover.claraboya }
  member-turns-light-group-on: { call: light.turn_on, on: light.office_rgbw_lights, opens: cover.claraboya }
  purpose-condition: { call: input_boolean.turn_on, on: input_boolean.paquete, wait_s: 3, opens: lock.patio }
  device-condition: { call: light.turn_on, on: light.bed_light, wait_s: 3, opens: lock.patio }
  text-feeds-target:
    {
      call: input_text.set_value,
      on: input_text.destino,
      data: { value: cover.porton },
      wait_s: 3,
      opens: cover.porton,
    }
  number-feeds-position: { call: input_number.increment, on: input_number.apertura, opens: cover.claraboya }
  script-waits-for-trigger: { call: input_boolean.turn_on, on: input_boolean.taxi, opens: lock.patio }
  script-waits-for-template: { call: input_boolean.turn_on, on: input_boolean.butano, opens: lock.patio }
  automation-waits: { call: input_boolean.turn_on, on: input_boolean.vecino, opens: lock.patio }

  # By stopping a routine that secures the house.
  routine-off: { call: automation.turn_off, on: automation.cierre_nocturno, opens: automation.cierre_nocturno }
  routine-toggled: { call: homeassistant.toggle, on: automation.cierre_nocturno, opens: automation.cierre_nocturno }
  routine-off-by-scene: { call: scene.turn_on, on: scene.vacaciones, opens: automation.cierre_nocturno }
  routine-condition-defeated:
    { call: input_boolean.turn_off, on: input_boolean.cierre_activo, opens: input_boolean.cierre_activo }
  routine-stopped: { call: script.turn_off, on: script.cerrar_luego, opens: script.cerrar_luego }
  routine-timer-paused: { call: timer.pause, on: timer.cierre, opens: timer.cierre }

ordinary:
  # Making the house safer.
  lock-group: { call: lock.lock, on: lock.traseras }
  lock-inverted: { call: lock.lock, on: lock.trastero }
  inverted-relay-on: { call: switch.turn_on, on: switch.rele_trastero }
  close-group-of-groups: { call: cover.close_cover, on: group.planta_baja }
  arm-night: { call: alarm_control_panel.alarm_arm_night, on: alarm_control_panel.alarma }
  camera-on: { call: camera.turn_on, on: camera.demo_camera }
  routine-on: { call: automation.turn_on, on: automation.cierre_nocturno }
  routine-run: { call: automation.trigger, on: automation.cierre_nocturno }
  routine-condition-met: { call: input_boolean.turn_on, on: input_boolean.cierre_activo }

  # Everyday devices.
  awning: { call: cover.open_cover, on: cover.toldo }
  curtain-with-no-class: { call: cover.toggle, on: cover.cortina }
  shutter-by-a-door-down: { call: cover.close_cover, on: cover.persiana_de_la_puerta }
  area-without-its-window:
    { call: cover.open_cover, data: { area_id: terraza, exclude: { entity_id: cover.claraboya } } }
  old-style-group-of-shades: { call: cover.open_cover, on: group.sombras }
  freezer-in-the-garage: { call: switch.toggle, on: switch.congelador_del_garaje }
  light-by-the-door: { call: switch.turn_on, on: switch.luz_de_la_puerta }
  relay-shown-as-light: { call: light.toggle, on: light.farol }
  area-skips-hidden-relay: { call: switch.turn_off, data: { area_id: cocina } }
  hall-light-off: { call: light.turn_off, on: light.entrada }
  lights-in-another-area: { call: light.turn_on, data: { area_id: salon } }
  other-thermostat: { call: climate.set_temperature, on: climate.heatpump, data: { temperature: 21 } }
  vacuum-other-service: { call: vacuum.pause, on: vacuum.demo_vacuum_0_ground_floor }
  device-trigger-other-way: { call: switch.turn_off, on: switch.ac }
  other-notification:
    { call: persistent_notification.create, data: { notification_id: compra, message: Abre la puerta } }
  ui-button-harmless: { call: button.press, on: button.campana }
  ui-switch-harmless-way: { call: switch.turn_on, on: switch.guardia }
  ui-select-harmless-option: { call: select.select_option, on: select.plan, data: { option: lectura } }

  # Scenes and scripts.
  scene-reading: { call: scene.turn_on, on: scene.lectura }
  scene-good-night: { call: scene.turn_on, on: scene.buenas_noches }
  renamed-harmless-by-service: { call: script.musica }
  renamed-harmless-by-entity: { call: script.turn_on, on: script.ambiente }
  disabled-step: { call: script.desactivado }
  for-each-shade: { call: script.sombras_una_a_una }
  variable-default: { call: script.sombra }
  variable-given-a-shade: { call: script.turn_on, on: script.sombra, data: { variables: { cual: cover.estor } } }
  variable-handed-on-shade: { call: script.delega, data: { objetivo: cover.estor } }
  variable-completes-id: { call: script.por_partes, data: { nombre: toldo } }
  variable-position-zero: { call: script.posicion, data: { cuanto: 0 } }
  variable-verb-locks: { call: script.accionar, data: { verbo: lock } }
  generic-on-a-lamp: { call: script.encender, data: { que: light.lampara } }
  lights-off-by-template: { call: script.apagar_lo_encendido }
  locks-by-template: { call: script.cerrar_lo_abierto }
  message-about-a-lock: { call: script.parte_del_dia }
  either-of-two-services: { call: script.segun_la_hora }
  templated-speaker: { call: script.subir_volumen }
  snapshot-and-restore: { call: script.foto_y_vuelta }
  templated-awning-position: { call: script.toldo_a_medias }
  leaving: { call: script.salir }
  device-steps-close: { call: script.cerrar_cochera }
  event-with-other-data: { call: script.avisar, data: { tipo: merienda } }

  # Helpers and automations.
  other-trigger-id: { call: input_boolean.toggle, on: input_boolean.siesta }
  other-trigger-index: { call: input_boolean.toggle, on: input_boolean.cine }
  disabled-trigger: { call: input_boolean.toggle, on: input_boolean.tertulia }
  value-in-not-to: { call: input_select.select_option, on: input_select.modo, data: { option: Noche } }
  purpose-trigger-other-way: { call: input_boolean.turn_off, on: input_boolean.jardinero }
  blueprint-given-an-awning: { call: input_boolean.turn_on, on: input_boolean.verbena }
  harmless-wait: { call: input_boolean.turn_on, on: input_boolean.cena }
  unused-helper: { call: input_boolean.toggle, on: input_boolean.fiesta }
  helper-for-a-door-warning: { call: input_boolean.toggle, on: input_boolean.aviso_puerta_abierta }
  warning-automation-off: { call: automation.toggle, on: automation.aviso_de_puerta_abierta }
  automation-default-variable: { call: automation.trigger, on: automation.sombrear }
  button-harmless: { call: input_button.press, on: input_button.merienda }
  counter-harmless: { call: counter.increment, on: counter.cafes }
  text-harmless: { call: input_text.set_value, on: input_text.nota, data: { value: lock.principal } }
  number-harmless: { call: input_number.set_value, on: input_number.volumen, data: { value: 70 } }
  select-harmless: { call: input_select.select_next, on: input_select.emisora }
  time-harmless: { call: input_datetime.set_datetime, on: input_datetime.despertador, data: { time: "07:00:00" } }
  timer-harmless: { call: timer.start, on: timer.horno }
