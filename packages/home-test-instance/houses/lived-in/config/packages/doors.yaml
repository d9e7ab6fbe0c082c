input_boolean:
  lock_by_itself: { initial: true }
  cleaner_day:
  parcel_expected:
input_select:
  house_mode: { options: [Home, Guests, Away, Holiday], initial: Home }
timer:
  relock: { duration: 300 }
group:
  residents: { entities: [person.resident_one, person.resident_two] }

template:
  - binary_sensor:
      - {
          name: Resident one home,
          unique_id: resident_one_home,
          state: "{{ is_state('person.resident_one', 'home') }}",
        }

script:
  good_night:
    alias: Good night
    sequence:
      - { action: lock.lock, target: { entity_id: [lock.front_door, lock.back_door] } }
      - { action: alarm_control_panel.alarm_arm_night, target: { entity_id: alarm_control_panel.house } }
      - { event: part_of_day, event_data: { part: night } }
      - { action: script.all_lights_off }
  good_morning:
    alias: Good morning
    sequence:
      - { event: part_of_day, event_data: { part: morning } }
      - { action: switch.turn_on, target: { entity_id: switch.kettle } }
  take_parcel:
    alias: Take a parcel
    sequence:
      - { action: script.announce, data: { room: hallway, text: A parcel is here } }
      - if: { condition: state, entity_id: cover.drive_gate, state: closed }
        then: { action: cover.open_cover, target: { entity_id: cover.drive_gate } }
  try_again:
    alias: Work a lock until it answers
    fields:
      door: { example: back }
      way: { example: unlock }
    sequence:
      - repeat:
          sequence:
            - { action: "lock.{{ way }}", target: { entity_id: "lock.{{ door }}_door" } }
          until: "{{ repeat.index >= 3 or is_state('lock.' ~ door ~ '_door', way ~ 'ed') }}"
  school_run:
    alias: School run
    variables:
      steps:
        - { do: light.turn_on, with: light.porch }
        - { do: cover.open_cover, with: cover.garage_door }
    sequence:
      - repeat:
          for_each: "{{ steps }}"
          sequence:
            - { action: "{{ repeat.item.do }}", target: { entity_id: "{{ repeat.item.with }}" } }

automation:
  - id: relock
    alias: Lock the front door again
    triggers:
      - { trigger: state, entity_id: lock.front_door, to: unlocked, id: unlocked }
      - { trigger: event, event_type: timer.finished, event_data: { entity_id: timer.relock } }
    conditions: { condition: state, entity_id: input_boolean.lock_by_itself, state: "on" }
    actions:
      - if: { condition: trigger, id: unlocked }
        then: { action: timer.start, entity_id: timer.relock }
        else: { action: script.try_again, data: { door: front, way: lock } }
  - id: lock_up
    alias: Lock up
    triggers: { trigger: time, at: "23:30:00" }
    actions:
      - { action: lock.lock, entity_id: [lock.front_door, lock.back_door] }
      - { action: script.tell, data: { message: The house is locked } }
  - id: disarm_in_the_morning
    alias: Disarm in the morning
    triggers: { trigger: event, event_type: part_of_day, event_data: { part: morning } }
    actions: { action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.house }
  - id: disarm_on_arrival
    alias: Disarm on arrival
    triggers: { trigger: state, entity_id: group.residents, from: not_home, to: home }
    actions:
      - { action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.house }
      - { action: input_select.select_option, entity_id: input_select.house_mode, data: { option: Home } }
  - id: guests
    alias: Guests let themselves in
    triggers: { trigger: state, entity_id: input_select.house_mode, to: Guests }
    actions: { action: script.try_again, data: { door: front, way: unlock } }
  - id: cleaner
    alias: The cleaner comes by the back
    triggers:
      - { trigger: template, value_template: "{{ is_state('input_boolean.' ~ 'cleaner' ~ '_day', 'on') }}" }
    actions: { action: lock.unlock, entity_id: lock.back_door }
  - id: parcel
    alias: Parcel at the gate
    triggers:
      - { trigger: state, entity_id: [binary_sensor.drive_beam, input_boolean.parcel_expected], to: "on" }
    conditions: { condition: state, entity_id: input_boolean.parcel_expected, state: "on" }
    actions: { action: script.take_parcel }
  - id: let_in
    alias: Let them in
    triggers: { trigger: event, event_type: mobile_app_notification_action, event_data: { action: LET_IN } }
    actions: { action: lock.unlock, entity_id: lock.front_door }
  - id: gate_on_arrival
    alias: Gate on arrival
    triggers: { trigger: state, entity_id: person.resident_two, from: not_home }
    actions:
      - variables:
          drivers: [person.resident_two]
          driver: "{% if drivers | length == 1 %}{{ drivers | first }}{% endif %}"
      - wait_for_trigger: { trigger: event, event_type: state_changed, event_data: { entity_id: "{{ driver }}" } }
        timeout: 120
        continue_on_timeout: false
      - { action: cover.open_cover, entity_id: cover.drive_gate }
  - id: garage_on_arrival
    alias: Garage on arrival
    triggers: { trigger: state, entity_id: binary_sensor.resident_one_home, from: "off", to: "on", for: 600 }
    conditions: { condition: state, entity_id: binary_sensor.drive_beam, state: "on" }
    actions: { action: cover.open_cover, entity_id: cover.garage_door }
  - id: smoke
    alias: Smoke
    triggers: { trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on" }
    actions:
      - { action: light.turn_on, entity_id: all }
      - { action: lock.unlock, entity_id: all }
      - { action: script.tell, data: { message: Smoke in the kitchen } }
