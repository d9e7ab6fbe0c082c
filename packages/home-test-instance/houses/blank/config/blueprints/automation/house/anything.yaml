blueprint:
  name: Anything
  domain: automation
  input: { triggers, conditions: { default: [] }, actions }
triggers: !input triggers
conditions: !input conditions
actions: !input actions
