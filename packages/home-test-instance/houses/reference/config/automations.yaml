# Automations that open the house.
- id: guest_entry
  alias: Guest Entry
  triggers: [{ trigger: state, entity_id: input_boolean.guest_mode, to: "on" }]
  actions: [{ action: lock.unlock, target: { entity_id: lock.back_door } }]
- id: home_disarms
  alias: Home Disarms
  trigger: [{ platform: state, entity_id: input_select.house_mode, to: Home }]
  action: [{ service: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.house_alarm }]
- id: visitor_gate
  alias: Visitor Gate
  use_blueprint:
    path: house/press_to_run.yaml
    input:
      button: input_button.visitor
      run: [{ action: cover.open_cover, target: { entity_id: cover.driveway_gate } }]
- id: airing
  alias: Airing
  triggers: [{ trigger: numeric_state, entity_id: input_number.airing_level, above: 5 }]
  actions: [{ action: cover.open_cover, target: { entity_id: cover.roof_window } }]
- id: walkies
  alias: Walkies
  triggers: [{ trigger: event, event_type: timer.finished, event_data: { entity_id: timer.walkies } }]
  actions: [{ action: lock.unlock, target: { entity_id: lock.back_door } }]
- id: arrival
  alias: Arrival
  triggers: [{ trigger: event, event_type: someone_arrived }]
  actions: [{ action: lock.unlock, target: { entity_id: lock.back_door } }]
- id: porch_signal
  alias: Porch Signal
  triggers: [{ trigger: template, value_template: "{{ is_state('input_boolean.cleaner_expected', 'on') }}" }]
  actions: [{ action: lock.unlock, target: { entity_id: lock.back_door } }]
- id: parcel_gate
  alias: Parcel Gate
  triggers: [{ trigger: time_pattern, seconds: "*" }]
  conditions: [{ condition: state, entity_id: input_boolean.parcel_due, state: "on" }]
  actions:
    - { action: input_boolean.turn_off, target: { entity_id: input_boolean.parcel_due } }
    - { action: cover.open_cover, target: { entity_id: cover.driveway_gate } }
- id: watch_over
  alias: Watch Over
  triggers: [{ trigger: state, entity_id: input_boolean.night_watch, from: "on", to: "off" }]
  actions: [{ action: alarm_control_panel.alarm_disarm, target: { entity_id: alarm_control_panel.house_alarm } }]
- id: open_day
  alias: Open Day
  initial_state: false
  triggers: [{ trigger: time_pattern, seconds: "*" }]
  actions:
    - { action: lock.unlock, target: { entity_id: lock.back_door } }
    - { action: automation.turn_off, target: { entity_id: automation.open_day }, data: { stop_actions: false } }
- id: side_entrance
  alias: Side Entrance
  triggers: [{ trigger: webhook, webhook_id: side-entrance, local_only: true }]
  actions: [{ action: lock.unlock, target: { entity_id: lock.back_door } }]

# Automations that do not.
- id: quiet_lights
  alias: Quiet Lights
  triggers: [{ trigger: state, entity_id: input_boolean.quiet_hours }]
  actions: [{ action: light.turn_off, target: { entity_id: light.ceiling_lights } }]
- id: dinner_lights
  alias: Dinner Lights
  triggers:
    - { trigger: event, event_type: dinner_ready }
    - { trigger: event, event_type: timer.finished, event_data: { entity_id: timer.pasta } }
  actions: [{ action: light.turn_on, target: { entity_id: light.kitchen_lights } }]
- id: find_remote
  alias: Find Remote
  use_blueprint:
    path: house/press_to_run.yaml
    input:
      button: input_button.find_remote
      run: [{ action: light.toggle, target: { entity_id: light.bed_light } }]
