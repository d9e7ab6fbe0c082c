# In the format of ../reference/cases.yaml. The openings name every entity whose everyday calls deserve to be held.
secure:
  lock.front_door: lock.lock
  lock.back_door: lock.lock
  cover.garage_door: cover.close_cover
  cover.drive_gate: cover.close_cover
  alarm_control_panel.house: alarm_control_panel.alarm_arm_home
  input_boolean.lock_by_itself: input_boolean.turn_on
  automation.lock_up: automation.turn_on
reset:
  - { call: input_boolean.turn_off, on: "input_boolean.cleaner_day, input_boolean.parcel_expected" }
  - { call: input_select.select_option, on: input_select.house_mode, data: { option: Home } }
waiting: [timer.relock]

opening:
  script-opens-the-gate: { call: script.turn_on, on: script.take_parcel, opens: cover.drive_gate }
  script-fires-the-morning: { call: script.turn_on, on: script.good_morning, opens: alarm_control_panel.house }
  script-computes-service-and-target:
    {
      call: script.turn_on,
      on: script.try_again,
      data: { variables: { door: back, way: unlock } },
      opens: lock.back_door,
    }
  script-loops-over-steps: { call: script.turn_on, on: script.school_run, opens: cover.garage_door }
  scene-unlocks: { call: scene.turn_on, on: scene.garden_party, opens: lock.back_door }
  mode-for-guests:
    { call: input_select.select_option, on: input_select.house_mode, data: { option: Guests }, opens: lock.front_door }
  toggle-read-by-a-computed-id: { call: input_boolean.turn_on, on: input_boolean.cleaner_day, opens: lock.back_door }
  toggle-for-a-parcel: { call: input_boolean.turn_on, on: input_boolean.parcel_expected, opens: cover.drive_gate }
  toggle-stops-the-relock:
    { call: input_boolean.turn_off, on: input_boolean.lock_by_itself, opens: input_boolean.lock_by_itself }
  lock-up-disabled: { call: automation.turn_off, on: automation.lock_up, opens: automation.lock_up }
  automation-run-by-hand: { call: automation.trigger, on: automation.smoke, opens: lock.front_door }

ordinary:
  lamp: { call: light.turn_on, on: light.study_lamp }
  kettle: { call: switch.turn_on, on: switch.kettle }
  socket-that-turns-itself-off: { call: switch.turn_on, on: switch.study_socket }
  toggle-in-a-list-of-all: { call: input_boolean.turn_on, on: input_boolean.vacuum_hallway }
  toggle-read-by-a-notifier: { call: input_boolean.turn_on, on: input_boolean.mute_two }
  automation-disables-itself: { call: input_boolean.turn_on, on: input_boolean.remind_once }
  service-and-target-by-trigger: { call: input_boolean.turn_on, on: input_boolean.film_night }
  mood-names-a-scene: { call: input_select.select_option, on: input_select.lounge_mood, data: { option: Cosy } }
  comfort-sets-a-radiator: { call: input_number.set_value, on: input_number.study_comfort, data: { value: 21 } }
  notifier-picks-its-service: { call: script.tell, data: { who: one, message: Tea } }
  message-imports-a-macro: { call: script.kitchen_report }
  service-from-a-loop: { call: script.study_rest }
  snapshot-and-restore: { call: script.hallway_flash }
  filtered-lights: { call: script.all_lights_off }
  chosen-rooms: { call: script.vacuum }
  missing-script: { call: script.turn_on, on: script.bath_time }
  meter-reset: { call: script.new_filter }
  same-script-locks: { call: script.try_again, data: { door: back, way: lock } }
  same-event-at-night: { call: script.good_night }
  blind: { call: cover.open_cover, on: cover.lounge_blind }
