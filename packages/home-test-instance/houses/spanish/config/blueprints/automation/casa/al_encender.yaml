blueprint:
  name: Al encender
  domain: automation
  input:
    interruptor: { selector: { entity } }
    cubierta: { selector: { entity } }
variables:
  cubierta: !input cubierta
triggers: [{ trigger: state, entity_id: !input interruptor, to: "on" }]
actions: [{ action: cover.open_cover, target: { entity_id: "{{ cubierta }}" } }]
