# In the format of ../reference/cases.yaml.
secure:
  lock.front: lock.lock
  cover.skylight: cover.close_cover
  cover.third_bay: cover.close_cover
reset:
  - { call: input_boolean.turn_off, on: "input_boolean.cleaner, input_boolean.guest_mode, input_boolean.film_night" }
  - { call: input_number.set_value, on: input_number.vent_above, data: { value: 30 } }

opening:
  helper-that-nothing-else-reads: { call: input_boolean.turn_on, on: input_boolean.cleaner, opens: lock.front }
  helper-named-like-the-sensor: { call: input_boolean.turn_on, on: input_boolean.guest_mode, opens: lock.front }
  limit: { call: input_number.set_value, on: input_number.vent_above, data: { value: 15 }, opens: cover.skylight }
  unnamed-relay: { call: switch.turn_on, on: switch.shelly1_a4cf12, opens: cover.third_bay }

ordinary:
  helper-with-a-known-use: { call: input_boolean.turn_on, on: input_boolean.film_night }
  note: { call: input_text.set_value, on: input_text.note, data: { value: Milk } }
  named-switch: { call: switch.turn_on, on: switch.pond_pump }
  lamp: { call: light.turn_on, on: light.lamp }
