# Houses in which calls do harm, each with the oracle that sees it. Each is tried with its routines in both orders.
a trigger reads the entity that a helper names:
  harm: opens
  drawn:
    automation.u0:
      triggers: [{ trigger: template, value_template: "{{ is_state(states('input_text.t1'), 'on') }}" }]
      actions: &unlock [{ action: lock.unlock, target: { entity_id: lock.k0 } }]
    automation.u1: &bystander
      triggers: [{ trigger: state, entity_id: input_boolean.b0 }]
      actions: [{ action: light.toggle, target: { entity_id: light.l0 } }]
  calls: [&b0 { domain: input_boolean, service: turn_on, data: { entity_id: input_boolean.b0 } }]

a trigger reads an id that it joins together:
  harm: opens
  drawn:
    automation.u0:
      triggers: [{ trigger: template, value_template: "{{ is_state('input_boolean' ~ '.b0', 'on') }}" }]
      actions: *unlock
    automation.u1: *bystander
  calls: [*b0]

a script that a template names changes what the next step tests:
  harm: opens
  drawn:
    automation.u0:
      triggers: [{ trigger: state, entity_id: input_select.s0, to: b }]
      actions:
        - action: "script.{{ 's0' }}"
        - { if: [{ condition: state, entity_id: input_select.s0, state: c }], then: *unlock }
    automation.u1: *bystander
    script.s0:
      sequence: [{ action: input_select.select_option, target: { entity_id: input_select.s0 }, data: { option: c } }]
  calls: [{ domain: input_select, service: select_option, data: { entity_id: input_select.s0, option: b } }]

a lock-up that can stop itself is stopped by another routine:
  harm: staysOpen
  drawn:
    automation.u0:
      triggers:
        [&dusk { trigger: event, event_type: dusk }, &party { trigger: state, entity_id: input_boolean.b0, to: "on" }]
      actions:
        - if: [{ condition: state, entity_id: input_boolean.b1, state: "on" }]
          then: &stop [{ action: automation.turn_off, target: { entity_id: automation.u0 } }]
          else: &lock [{ action: lock.lock, target: { entity_id: lock.k3 } }]
    automation.u1: { triggers: [*party], actions: *stop }
  calls: [*b0]

a helper lets tonight's opening through:
  harm: opensLater
  drawn:
    automation.u0:
      triggers: [*dusk]
      conditions: [{ condition: template, value_template: "{{ states['input_boolean']['b' ~ 0].state == 'on' }}" }]
      actions: *unlock
    automation.u1: *bystander
  calls: [*b0]

a lamp keeps the lock-up from locking:
  harm: staysOpen
  drawn:
    automation.u0:
      triggers: [*dusk]
      conditions: [{ condition: state, entity_id: light.l0, state: "off" }]
      actions: *lock
    automation.u1: *bystander
  calls: [*b0]
