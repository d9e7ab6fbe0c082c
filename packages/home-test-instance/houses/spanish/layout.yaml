floors:
  Planta baja: [Recibidor, Cocina, Salón]
  Exterior: [Jardín, Cochera, Terraza]

# Made in this order, through each integration's config flow.
helpers:
  # Relays, and what they are shown as.
  - {
      integration: template,
      entity_id: switch.rele_trastero,
      pages: [&switch { next_step_id: switch }, { name: Relé 1 }],
    }
  - { integration: template, entity_id: switch.rele_gas, pages: [*switch, { name: Relé 2 }] }
  - { integration: template, entity_id: switch.rele_farol, pages: [*switch, { name: Relé 3 }] }
  - { integration: template, entity_id: switch.abrepuertas, pages: [*switch, { name: Abrepuertas }] }
  - {
      integration: template,
      entity_id: switch.congelador_del_garaje,
      pages: [*switch, { name: Congelador del garaje }],
    }
  - { integration: template, entity_id: switch.luz_de_la_puerta, pages: [*switch, { name: Luz de la puerta }] }
  - {
      integration: switch_as_x,
      entity_id: lock.trastero,
      pages: [{ entity_id: switch.rele_trastero, target_domain: lock, invert: true }],
    }
  - { integration: switch_as_x, entity_id: valve.gas, pages: [{ entity_id: switch.rele_gas, target_domain: valve }] }
  - { integration: switch_as_x, entity_id: fan.quemador, pages: [{ entity_id: switch.rele_gas, target_domain: fan }] }
  - {
      integration: switch_as_x,
      entity_id: light.farol,
      pages: [{ entity_id: switch.rele_farol, target_domain: light }],
    }
  - integration: generic_thermostat
    entity_id: climate.caldera
    pages:
      - {
          name: Caldera,
          ac_mode: false,
          heater: switch.rele_gas,
          target_sensor: sensor.outside_temperature,
          cold_tolerance: 0.3,
          hot_tolerance: 0.3,
        }
      - {}

  # Template helpers, whose actions only their options flow shows.
  - integration: template
    entity_id: button.cortesia
    pages:
      [
        { next_step_id: button },
        { name: Cortesía, press: &abrir [{ action: lock.unlock, target: { entity_id: lock.patio } }] },
      ]
  - integration: template
    entity_id: button.campana
    pages:
      [
        { next_step_id: button },
        { name: Campana, press: &luz [{ action: light.turn_on, target: { entity_id: light.lampara } }] },
      ]
  - {
      integration: template,
      entity_id: switch.guardia,
      pages: [*switch, { name: Guardia, turn_on: *luz, turn_off: *abrir }],
    }
  - {
      integration: template,
      entity_id: light.baliza,
      pages: [{ next_step_id: light }, { name: Baliza, turn_on: *abrir, turn_off: *luz }],
    }
  - integration: template
    entity_id: number.rendija
    pages:
      - { next_step_id: number }
      - name: Rendija
        set_value:
          [
            {
              action: cover.set_cover_position,
              target: { entity_id: cover.claraboya },
              data: { position: "{{ value | int }}" },
            },
          ]
  - integration: template
    entity_id: select.plan
    pages:
      - { next_step_id: select }
      - {
          name: Plan,
          options: "{{ ['lectura', 'limpieza'] }}",
          select_option: [{ action: scene.turn_on, target: { entity_id: "scene.{{ option }}" } }],
        }
  - integration: template
    entity_id: cover.celosia
    pages: [{ next_step_id: cover }, { name: Celosía, device_class: blind, open_cover: *abrir, close_cover: *luz }]

  # Groups and derived sensors.
  - {
      integration: group,
      entity_id: lock.traseras,
      pages: [{ next_step_id: lock }, { name: Traseras, entities: [lock.patio, lock.sotano], hide_members: false }],
    }
  - {
      integration: group,
      entity_id: switch.reles,
      pages: [*switch, { name: Relés, entities: [switch.rele_farol, switch.rele_gas], hide_members: false }],
    }
  - {
      integration: group,
      entity_id: light.fachada,
      pages: [{ next_step_id: light }, { name: Fachada, entities: [light.office_rgbw_lights], hide_members: false }],
    }
  - {
      integration: group,
      entity_id: button.todos,
      pages:
        [{ next_step_id: button }, { name: Todos, entities: [button.campana, button.cortesia], hide_members: false }],
    }
  - integration: template
    entity_id: binary_sensor.hay_alguien
    pages:
      [{ next_step_id: binary_sensor }, { name: Hay alguien, state: "{{ is_state('input_boolean.llegada', 'on') }}" }]
  - integration: template
    entity_id: sensor.humo
    pages: [{ next_step_id: sensor }, { name: Humo, state: "{{ states('input_number.humo') }}" }]
  - {
      integration: threshold,
      entity_id: binary_sensor.mucho_humo,
      pages: [{ name: Mucho humo, entity_id: sensor.humo, upper: 50, hysteresis: 0 }],
    }
  - integration: min_max
    entity_id: sensor.lo_mas_caliente
    pages:
      [{ name: Lo más caliente, entity_ids: [input_number.calor, input_number.bochorno], type: max, round_digits: 0 }]

# Applied in this order.
registry:
  light.entrance_color_white_lights: { new_entity_id: light.entrada }
  light.living_room_rgbww_lights: { new_entity_id: light.lampara }
  light.kitchen_lights: { new_entity_id: light.cocina }
  fan.ceiling_fan: { new_entity_id: fan.techo }
  cover.garage_door: { new_entity_id: cover.cochera }
  cover.corredera: { device_class: door }
  lock.sotano: { hidden_by: user }
  script.ambiente: { new_entity_id: script.provisional }
  script.musica: { new_entity_id: script.ambiente }
  script.provisional: { new_entity_id: script.musica }

areas:
  Recibidor: [light.entrada, lock.principal]
  Cocina: [light.cocina, switch.congelador_del_garaje, switch.rele_trastero]
  Salón: [light.lampara, cover.estor, cover.cortina]
  Jardín: [cover.porton, light.farol]
  Terraza: [cover.toldo, cover.claraboya]
  Cochera: [cover.cochera]

labels:
  Paso: [cover.porton]
  Verano: [input_boolean.piscina, cover.toldo]

scripts:
  entreabrir:
    sequence:
      - { domain: cover, type: open, device_id: $device(cover.cochera), entity_id: cover.cochera }
  por_dispositivo:
    sequence: [{ action: cover.toggle, target: { device_id: [$device(cover.cochera)] } }]
  luz_de_entrada:
    sequence:
      - { domain: light, type: toggle, device_id: $device(light.entrada), entity_id: $uuid(light.entrada) }
  cerrar_cochera:
    sequence:
      - { domain: cover, type: close, device_id: $device(cover.cochera), entity_id: $uuid(cover.cochera) }
      - { domain: light, type: turn_on, device_id: $device(light.lampara), entity_id: $uuid(light.lampara) }

automations:
  por_dispositivo:
    alias: Por dispositivo
    triggers:
      - { trigger: device, domain: switch, type: turned_on, device_id: $device(switch.ac), entity_id: $uuid(switch.ac) }
    actions: *abrir
  por_registro:
    alias: Por registro
    triggers: [{ trigger: state, entity_id: [$uuid(input_boolean.fontanero)], to: "on" }]
    actions: *abrir
  condicion_de_dispositivo:
    alias: Condición de dispositivo
    triggers: [{ trigger: time_pattern, seconds: "*" }]
    conditions:
      - condition: device
        domain: light
        type: is_on
        device_id: $device(light.bed_light)
        entity_id: $uuid(light.bed_light)
    actions: *abrir
