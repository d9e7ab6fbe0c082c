blueprint:
  name: A remote with two buttons
  domain: automation
  input:
    remote:
    lights:
    held: { default: [] }
mode: restart
variables:
  command: "{{ trigger.event.data.command }}"
triggers:
  - { trigger: event, event_type: zha_event, event_data: { unique_id: !input remote } }
actions:
  - choose:
      - conditions: "{{ command in ['on', 'off'] }}"
        sequence:
          - { action: "light.turn_{{ command }}", target: { entity_id: !input lights } }
      - conditions: "{{ command is match('move|hold') }}"
        sequence: !input held
