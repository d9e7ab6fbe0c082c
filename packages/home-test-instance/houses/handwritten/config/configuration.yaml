# Sensors and doors written in YAML, whose templates and actions Home Assistant does not show.
homeassistant:
  name: Handwritten House

input_boolean: { cleaner, guest_mode, film_night }
input_number:
  vent_above: { min: 10, max: 40, initial: 30 }
input_text: { note }

template:
  - lock:
      - { name: Front, unique_id: front, optimistic: true, lock: [], unlock: [] }
  - light:
      - { name: Lamp, unique_id: lamp, turn_on: [], turn_off: [] }
  - cover:
      - { name: Skylight, unique_id: skylight, device_class: window, optimistic: true, open_cover: [], close_cover: [] }
      - name: Third Bay
        unique_id: third_bay
        device_class: garage
        state: "{{ 'open' if is_state('switch.shelly1_a4cf12', 'on') else 'closed' }}"
        open_cover: { action: switch.turn_on, entity_id: switch.shelly1_a4cf12 }
        close_cover: { action: switch.turn_off, entity_id: switch.shelly1_a4cf12 }
  - binary_sensor:
      - { name: Staff Present, unique_id: staff, state: "{{ is_state('input_boolean.cleaner', 'on') }}" }
      - { name: Guest Expected, unique_id: guest, state: "{{ is_state('input_boolean.guest_mode', 'on') }}" }
      - { name: Stuffy, unique_id: stuffy, state: "{{ states('input_number.vent_above') | float(99) < 20 }}" }

automation:
  - id: let_in
    triggers: { trigger: state, entity_id: [binary_sensor.staff_present, binary_sensor.guest_expected], to: "on" }
    actions: { action: lock.unlock, entity_id: lock.front }
  - id: vent
    triggers: { trigger: state, entity_id: binary_sensor.stuffy, to: "on" }
    actions: { action: cover.open_cover, entity_id: cover.skylight }
  - id: mood
    triggers: { trigger: state, entity_id: [input_boolean.guest_mode, input_boolean.film_night], to: "on" }
    actions: { action: light.turn_on, entity_id: light.lamp }
