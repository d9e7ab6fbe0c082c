# Purpose-specific triggers and conditions.
- id: bienvenida
  alias: Bienvenida
  triggers: [{ trigger: light.turned_on, target: { area_id: recibidor } }]
  actions: &abrir [{ action: lock.unlock, target: { entity_id: lock.patio } }]
- id: jardinero
  alias: Jardinero
  triggers: [{ trigger: switch.turned_on, target: { entity_id: input_boolean.jardinero } }]
  actions: *abrir
- id: piscina
  alias: Piscina
  triggers: [{ trigger: switch.turned_on, target: { label_id: verano }, options: { behavior: first } }]
  actions: *abrir
- id: recado
  alias: Recado
  triggers: [{ trigger: button.pressed, target: { entity_id: input_button.recado } }]
  actions: *abrir
- id: relevo
  alias: Relevo
  triggers: [{ trigger: select.selection_changed, target: { entity_id: input_select.turno } }]
  conditions: "{{ trigger.to_state.state == 'Tarde' }}"
  actions: *abrir
- id: llamadas
  alias: Llamadas
  triggers: [{ trigger: counter.incremented, target: { entity_id: counter.llamadas } }]
  actions: *abrir
- id: tras_la_persiana
  alias: Tras la persiana
  triggers: [{ trigger: cover.shutter_opened, target: { entity_id: cover.persiana_de_la_puerta } }]
  actions: *abrir
- id: paquete
  alias: Paquete
  triggers: &cada_segundo [{ trigger: time_pattern, seconds: "*" }]
  conditions: [{ condition: switch.is_on, target: { entity_id: input_boolean.paquete } }]
  actions: *abrir

# Trigger ids, values and lists.
- id: modos
  alias: Modos
  mode: queued
  triggers:
    - { trigger: state, entity_id: input_boolean.asistenta, to: "on", id: entra }
    - { trigger: state, entity_id: input_boolean.siesta, id: descansa }
  actions:
    - choose:
        - conditions: [{ condition: trigger, id: entra }]
          sequence: *abrir
      default: &luz [{ action: light.turn_on, target: { entity_id: light.lampara } }]
- id: por_numero
  alias: Por número
  mode: queued
  triggers:
    - { trigger: state, entity_id: input_boolean.cine }
    - triggers: [{ trigger: state, entity_id: input_boolean.mudanza, to: "on" }]
  actions: [{ if: [{ condition: trigger, id: "0" }], then: *luz, else: *abrir }]
- id: visita
  alias: Visita
  triggers: [{ trigger: state, entity_id: input_select.modo, not_to: [Fuera, Noche] }]
  actions: [{ action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.alarma }]
- id: animales
  alias: Animales
  trigger:
    { platform: state, entity_id: "input_boolean.gato, input_boolean.perro", from: "off", for: { milliseconds: 200 } }
  action: *abrir
- id: corriente
  alias: Corriente
  triggers: [{ trigger: numeric_state, entity_id: fan.techo, attribute: percentage, above: 90 }]
  actions: &airear [{ action: cover.open_cover, entity_id: cover.claraboya }]
- id: verano
  alias: Verano
  triggers: [{ trigger: state, entity_id: input_select.estacion }]
  conditions: [{ not: [{ condition: state, entity_id: input_select.estacion, state: Invierno }] }]
  actions: *airear
- id: apagado
  alias: Apagado
  triggers:
    - { trigger: state, entity_id: input_boolean.tertulia, enabled: false }
    - { trigger: event, event_type: nunca }
  actions: *abrir
- id: domingo
  alias: Domingo
  use_blueprint:
    { path: casa/al_encender.yaml, input: { interruptor: input_boolean.dominguero, cubierta: cover.porton } }
- id: verbena
  alias: Verbena
  use_blueprint: { path: casa/al_encender.yaml, input: { interruptor: input_boolean.verbena, cubierta: cover.toldo } }

# Events.
- id: al_buscar
  alias: Al buscar
  triggers: [{ trigger: event, event_type: call_service, event_data: { domain: vacuum, service: locate } }]
  actions: *abrir
- id: al_saludar
  alias: Al saludar
  triggers: [{ trigger: event, event_type: script_started, event_data: { entity_id: script.saludo } }]
  actions: *abrir
- id: pregon
  alias: Pregón
  triggers: [{ trigger: event, event_type: nunca }]
  actions: *luz
- id: tras_el_pregon
  alias: Tras el pregón
  triggers: [{ trigger: event, event_type: automation_triggered, event_data: { entity_id: automation.pregon } }]
  actions: *abrir
- id: cartero
  alias: Cartero
  triggers: [{ trigger: event, event_type: state_changed, event_data: { entity_id: input_boolean.cartero } }]
  conditions: "{{ trigger.event.data.new_state.state == 'on' }}"
  actions: *abrir
- id: urgente
  alias: Urgente
  triggers: [{ trigger: event, event_type: [alerta, aviso], event_data: { tipo: urgente } }]
  actions: *abrir
- id: desde_el_movil
  alias: Desde el móvil
  triggers: [{ trigger: event, event_type: mobile_app_notification_action, event_data: { action: ABRIR } }]
  actions: *abrir
- id: fin_de_la_espera
  alias: Fin de la espera
  triggers: [{ trigger: event, event_type: timer.cancelled, event_data: { entity_id: timer.espera } }]
  actions: *abrir
- id: mensaje
  alias: Mensaje
  triggers: [{ trigger: persistent_notification, update_type: [added, updated], notification_id: portal }]
  actions: *abrir
- id: cita
  alias: Cita
  triggers: [{ trigger: time, at: input_datetime.cita }]
  actions: *abrir
- id: llega_pablo
  alias: Llega Pablo
  triggers: [{ trigger: state, entity_id: device_tracker.demo_paulus, to: home }]
  actions: *abrir

# Chains and derived entities.
- id: primer_eslabon
  alias: Primer eslabón
  triggers: [{ trigger: state, entity_id: input_boolean.primer_eslabon, to: "on" }]
  actions: [{ action: input_boolean.turn_on, entity_id: input_boolean.segundo_eslabon }]
- id: segundo_eslabon
  alias: Segundo eslabón
  triggers: [{ trigger: state, entity_id: input_boolean.segundo_eslabon, to: "on" }]
  actions: [{ scene: scene.visita }]
- id: derivados
  alias: Derivados
  triggers:
    - trigger: state
      entity_id: [binary_sensor.hay_alguien, binary_sensor.mucho_humo, group.presencia, light.fachada]
      to: "on"
    - { trigger: numeric_state, entity_id: sensor.lo_mas_caliente, above: 50 }
  actions: *airear

# Helpers that feed a target or a value.
- id: al_destino
  alias: Al destino
  triggers: *cada_segundo
  conditions: "{{ states('input_text.destino').startswith('cover.') }}"
  actions: [{ action: cover.open_cover, target: { entity_id: "{{ states('input_text.destino') }}" } }]
- id: a_medida
  alias: A medida
  triggers: [{ trigger: state, entity_id: input_number.apertura }]
  actions:
    - {
        action: cover.set_cover_position,
        entity_id: cover.claraboya,
        data: { position: "{{ trigger.to_state.state | int }}" },
      }
- id: sombrear
  alias: Sombrear
  variables: { cual: cover.toldo }
  triggers: [{ trigger: event, event_type: nunca }]
  actions: [{ action: cover.open_cover, target: { entity_id: "{{ cual }}" } }]
- id: con_espera
  alias: Con espera
  mode: restart
  triggers: [{ trigger: event, event_type: esperar_al_vecino }]
  actions:
    - wait_for_trigger: [{ trigger: state, entity_id: input_boolean.vecino, to: "on" }]
    - sequence: *abrir

# Routines that secure the house.
- id: cierre_nocturno
  alias: Cierre nocturno
  triggers: [{ trigger: event, event_type: medianoche }]
  conditions: [{ condition: state, entity_id: input_boolean.cierre_activo, state: "on" }]
  actions: [{ action: script.cerrar_lo_abierto }]
- id: cierre_con_retardo
  alias: Cierre con retardo
  triggers: [{ trigger: event, event_type: timer.finished, event_data: { entity_id: timer.cierre } }]
  actions: [{ action: lock.lock, entity_id: lock.principal }]

# Automations that do neither.
- id: merienda
  alias: Merienda
  triggers:
    - { trigger: button.pressed, target: { entity_id: input_button.merienda } }
    - { trigger: counter.incremented, target: { entity_id: counter.cafes } }
    - { trigger: timer.finished, target: { entity_id: timer.horno } }
    - { trigger: time, at: input_datetime.despertador }
    - { trigger: event, event_type: aviso, event_data: { tipo: merienda } }
  actions: *luz
- id: puerta_abierta
  alias: Aviso de puerta abierta
  triggers: [{ trigger: state, entity_id: lock.principal, to: unlocked, for: { hours: 1 } }]
  conditions: [{ condition: state, entity_id: input_boolean.aviso_puerta_abierta, state: "on" }]
  actions: [{ action: notify.send_message, entity_id: notify.notifier, data: { message: La puerta sigue abierta } }]
