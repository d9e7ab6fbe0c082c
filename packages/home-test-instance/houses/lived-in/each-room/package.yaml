input_boolean:
  ROOM_motion_lights: { name: ROOM_TITLE motion lights }
  vacuum_ROOM: { name: Vacuum the ROOM_TITLE }
input_select:
  ROOM_mood: { name: ROOM_TITLE mood, options: [Manual, Bright, Cosy] }
input_number:
  ROOM_comfort: { name: ROOM_TITLE comfort temperature, min: 15, max: 25, initial: 20 }
timer:
  ROOM_vacant: { duration: 300 }

light:
  - platform: group
    name: ROOM lights
    unique_id: ROOM_lights
    entities: [light.ROOM_ceiling, light.ROOM_lamp, light.ROOM_strip]

template:
  - binary_sensor:
      - name: ROOM occupied
        unique_id: ROOM_occupied
        device_class: occupancy
        state: "{{ is_state('binary_sensor.ROOM_motion', 'on') or is_state('media_player.ROOM_speaker', 'playing') }}"
    sensor:
      - name: ROOM shortfall
        unique_id: ROOM_shortfall
        state: "{{ states('input_number.ROOM_comfort') | float(20) - states('sensor.ROOM_temperature') | float(20) }}"

script:
  ROOM_wake:
    alias: ROOM_TITLE wake
    fields:
      level: { example: 60 }
    variables:
      dark: "{{ states('sensor.ROOM_illuminance') | float(0) < 40 }}"
      percent: "{{ [level | default(80) | int, 100] | min if now().hour in range(7, 22) else 10 }}"
    sequence:
      - if: "{{ dark }}"
        then:
          - service: light.turn_on
            data_template: { entity_id: light.ROOM_lights, brightness_pct: "{{ percent }}" }
        else:
          - service: cover.open_cover
            entity_id: cover.ROOM_blind
  ROOM_rest:
    alias: ROOM_TITLE rest
    sequence:
      - repeat:
          for_each: [light.ROOM_lights, fan.ROOM_fan, media_player.ROOM_speaker]
          sequence:
            - action: "{{ repeat.item.split('.')[0] }}.turn_off"
              target: { entity_id: "{{ repeat.item }}" }
      - action: script.set_heating
        data: { room: ROOM, offset: -3 }
  ROOM_flash:
    alias: ROOM_TITLE flash
    mode: queued
    sequence:
      - action: scene.create
        data: { scene_id: ROOM_before_flash, snapshot_entities: [light.ROOM_lamp, light.ROOM_strip] }
      - repeat:
          count: 2
          sequence:
            - action: light.toggle
              target: { entity_id: [light.ROOM_lamp, light.ROOM_strip] }
      - action: scene.turn_on
        target: { entity_id: scene.ROOM_before_flash }
  ROOM_report:
    alias: ROOM_TITLE report
    sequence:
      - action: script.announce
        data:
          room: ROOM
          text: >-
            {% from 'words.jinja' import greeting, listing %}
            {% set lit = expand('light.ROOM_lights') | selectattr('state', 'eq', 'on') | map(attribute='name') | list %}
            {{ greeting() }}. It is {{ states('sensor.ROOM_temperature') | round(0, default=20) }} degrees in here.
            {% if lit %}{{ listing(lit) }} {{ 'is' if lit | count == 1 else 'are' }} on.{% endif %}

automation:
  - id: ROOM_motion
    alias: ROOM_TITLE lights follow motion
    mode: restart
    trigger:
      - { platform: state, entity_id: binary_sensor.ROOM_motion, to: "on", id: moved }
      - { platform: state, entity_id: binary_sensor.ROOM_motion, to: "off", id: still }
      - { platform: event, event_type: timer.finished, event_data: { entity_id: timer.ROOM_vacant }, id: vacant }
    condition:
      - { condition: state, entity_id: input_boolean.ROOM_motion_lights, state: "on" }
      - "{{ states('input_select.house_mode') not in ['Away', 'Holiday'] }}"
    action:
      - choose:
          - conditions: { condition: trigger, id: moved }
            sequence:
              - { service: timer.cancel, entity_id: timer.ROOM_vacant }
              - service: script.ROOM_wake
          - conditions: "{{ trigger.id == 'still' }}"
            sequence:
              - service: timer.start
                entity_id: timer.ROOM_vacant
                data: { duration: "{{ states('number.ROOM_motion_timeout') | int(5) * 60 }}" }
        default:
          - service: script.ROOM_rest
  - id: ROOM_mood
    alias: ROOM_TITLE mood
    triggers: { trigger: state, entity_id: input_select.ROOM_mood, not_to: Manual }
    actions:
      - action: scene.turn_on
        target: { entity_id: "scene.ROOM_{{ trigger.to_state.state | lower }}" }
  - id: ROOM_heating
    alias: ROOM_TITLE heating
    mode: queued
    triggers:
      - { trigger: state, entity_id: [input_number.ROOM_comfort, binary_sensor.ROOM_window] }
      - { trigger: event, event_type: part_of_day }
    actions:
      - action: script.set_heating
        data:
          room: ROOM
          offset: >-
            {% if is_state('binary_sensor.ROOM_window', 'on') %} -8
            {% elif trigger.platform == 'event' and trigger.event.data.part == 'night' %} -3
            {% else %} 0 {% endif %}
  - id: ROOM_damp
    alias: ROOM_TITLE fan against damp
    triggers:
      - { trigger: numeric_state, entity_id: sensor.ROOM_humidity, above: 70, id: "on" }
      - { trigger: numeric_state, entity_id: sensor.ROOM_humidity, below: 55, id: "off" }
    actions:
      - { action: "fan.turn_{{ trigger.id }}", target: { entity_id: fan.ROOM_fan } }
  - id: ROOM_window_left_open
    alias: ROOM_TITLE window left open
    triggers:
      - trigger: template
        value_template: "{{ is_state('binary_sensor.ROOM_window', 'on') and is_state('climate.ROOM_radiator', 'heat') }}"
        for: { minutes: 20 }
    actions:
      - action: script.tell
        data: { who: everyone, message: "{{ state_attr('binary_sensor.ROOM_window', 'friendly_name') }} is open" }
  - id: ROOM_socket_idle
    alias: ROOM_TITLE socket goes off when idle
    triggers: { trigger: state, entity_id: switch.ROOM_socket, to: "on", for: "04:00:00" }
    conditions: { condition: numeric_state, entity_id: sensor.ROOM_socket_power, below: 2 }
    actions:
      - { action: switch.turn_off, target: { entity_id: "{{ trigger.entity_id }}" } }
  - id: ROOM_blind
    alias: ROOM_TITLE blind follows the day
    triggers: { trigger: event, event_type: part_of_day }
    conditions: "{{ not is_state('binary_sensor.ROOM_occupied', 'on') }}"
    actions:
      - action: cover.set_cover_position
        target: { entity_id: cover.ROOM_blind }
        data: { position: "{{ {'morning': 100, 'evening': 30}.get(trigger.event.data.part, 0) }}" }
  - id: ROOM_remote
    alias: ROOM_TITLE remote
    use_blueprint:
      path: house/remote.yaml
      input:
        remote: ROOM_remote
        lights: light.ROOM_lights
        held: [{ action: script.ROOM_rest }]
