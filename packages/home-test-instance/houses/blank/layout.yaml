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
        { name: D0, state: "{{ is_state('input_boolean.b4', 'off') and is_state('light.l3', 'on') }}" },
      ]
