blueprint:
  name: Press to run
  domain: automation
  input:
    button: { selector: { entity } }
    run: { selector: { action } }
triggers:
  - trigger: state
    entity_id: !input button
actions: !input run
