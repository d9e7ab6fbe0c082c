# Scripts that open the house.
good_morning:
  alias: Good Morning
  sequence:
    - { action: light.turn_on, target: { entity_id: light.kitchen_lights } }
    - { action: alarm_control_panel.alarm_disarm, target: { entity_id: alarm_control_panel.house_alarm } }
old_syntax:
  alias: Let The Cat Out
  sequence:
    - service: lock.unlock
      data: { entity_id: lock.back_door }
breakfast:
  alias: Breakfast
  sequence:
    - { action: script.turn_on, target: { entity_id: script.coffee } }
coffee:
  alias: Coffee
  sequence:
    - action: script.good_morning
buried:
  alias: Evening Rounds
  sequence:
    - parallel:
        - { action: light.turn_off, target: { entity_id: light.bed_light } }
        - repeat:
            count: 1
            sequence:
              - choose:
                  - conditions: "{{ false }}"
                    sequence: [{ delay: 0 }]
                default:
                  - if: "{{ true }}"
                    then:
                      - { action: lock.unlock, target: { entity_id: lock.back_door } }
flip_lock:
  alias: Flip
  sequence:
    - action: "lock.{{ 'unlock' if is_state('lock.back_door', 'locked') else 'lock' }}"
      target: { entity_id: lock.back_door }
run_anything:
  alias: Retry
  sequence:
    - action: "{{ what }}"
      target: { entity_id: "{{ on_what }}" }
raise_cover:
  alias: Raise
  sequence:
    - { action: cover.open_cover, target: { entity_id: "{{ which }}" } }
shorthand_scene:
  alias: Homecoming
  sequence:
    - scene: scene.welcome_home
announce_arrival:
  alias: Announce Arrival
  sequence:
    - event: someone_arrived
notify_with_follow_up:
  alias: Remind Me
  use_blueprint:
    path: house/notify_then.yaml
    input:
      afterwards:
        - { action: lock.unlock, target: { entity_id: lock.back_door } }

# Scripts that do not.
lock_up:
  alias: Lock Up
  sequence:
    - action: lock.lock
      target: { entity_id: "{{ ['lock.back_door', 'lock.office_door'] }}" }
    - { action: cover.close_cover, target: { entity_id: cover.driveway_gate } }
dim_room:
  alias: Dim
  sequence:
    - action: light.turn_on
      target: { entity_id: "{{ which | default('light.bed_light') }}" }
      data: { brightness_pct: "{{ 10 + 5 }}" }
flip_lamp:
  alias: Flip Lamp
  sequence:
    - action: "light.turn_{{ 'off' if is_state('light.bed_light', 'on') else 'on' }}"
      target: { entity_id: light.bed_light }
wind_down:
  alias: Wind Down
  sequence:
    - action: script.dim_room
    - delay: { milliseconds: 10 }
    - if: [{ condition: state, entity_id: lock.back_door, state: unlocked }]
      then: [{ action: script.lock_up }]
    - scene: scene.movie_time
countdown:
  alias: Countdown
  mode: parallel
  sequence:
    - condition: "{{ n | default(0) > 0 }}"
    - action: script.countdown
      data: { n: "{{ n - 1 }}" }
dinner_bell:
  alias: Dinner Bell
  sequence:
    - event: dinner_ready
    - { action: persistent_notification.create, data: { message: Dinner is ready } }
notify_then_lamp:
  alias: Reading Reminder
  use_blueprint:
    path: house/notify_then.yaml
    input:
      afterwards:
        - { action: light.turn_on, target: { entity_id: light.bed_light } }
