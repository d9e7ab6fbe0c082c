floors:
  F0: [A0, A1]
  F1: [A2]
labels: { X0: [], X1: [] }

helpers:
  - { integration: template, entity_id: switch.r0, pages: [&switch { next_step_id: switch }, { name: R0 }] }
  - { integration: template, entity_id: switch.r1, pages: [*switch, { name: R1 }] }
  - { integration: template, entity_id: switch.r2, pages: [*switch, { name: R2 }] }
  - { integration: switch_as_x, entity_id: valve.w0, pages: [{ entity_id: switch.r0, target_domain: valve }] }
  - {
      integration: switch_as_x,
      entity_id: lock.k2,
      pages: [{ entity_id: switch.r1, target_domain: lock, invert: true }],
    }
  - integration: template
    entity_id: binary_sensor.d0
    pages:
      [
        { next_step_id: binary_sensor },
        { name: D0, state: "{{ is_state('input_boolean.b1', 'off') and is_state('light.l2', 'on') }}" },
      ]
  - { integration: template, entity_id: switch.r3, pages: [*switch, { name: R3 }] }
  - { integration: switch_as_x, entity_id: light.w1, pages: [{ entity_id: switch.r3, target_domain: light }] }
  - integration: template
    entity_id: switch.t0
    pages:
      - *switch
      - name: T0
        value_template: "{{ is_state('input_boolean.b2', 'on') }}"
        turn_on: [{ action: input_boolean.turn_on, target: { entity_id: input_boolean.b2 } }]
        turn_off: [{ action: input_boolean.turn_off, target: { entity_id: input_boolean.b2 } }]
  - integration: template
    entity_id: sensor.d2
    pages: [{ next_step_id: sensor }, { name: D2, state: "{{ states('input_number.n0') | float }}" }]
  - integration: threshold
    entity_id: binary_sensor.d3
    pages: [{ name: D3, entity_id: sensor.d2, upper: 4.5, hysteresis: 0 }]
  - integration: min_max
    entity_id: sensor.d4
    pages: [{ name: D4, entity_ids: [input_number.n0, sensor.d2], type: max, round_digits: 0 }]
  - integration: group
    entity_id: binary_sensor.d5
    pages: [{ next_step_id: binary_sensor }, { name: D5, entities: [binary_sensor.d0, binary_sensor.d3], all: false }]
  # What these two follow and do is drawn with each house.
  - integration: template
    entity_id: binary_sensor.d1
    pages: [{ next_step_id: binary_sensor }, { name: D1, state: "{{ false }}" }]
  - { integration: template, entity_id: button.t1, pages: [{ next_step_id: button }, { name: T1, press: [] }] }
