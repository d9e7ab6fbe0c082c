input_boolean:
  washer_running:
  remind_once:
  film_night:
counter:
  coffees:

template:
  - switch:
      - name: Cooling
        unique_id: cooling
        state: "{{ is_state('climate.heat_pump', 'cool') }}"
        turn_on: { action: climate.set_hvac_mode, entity_id: climate.heat_pump, data: { hvac_mode: cool } }
        turn_off: { action: climate.turn_off, entity_id: climate.heat_pump }

script:
  set_heating:
    alias: Set a room's heating
    mode: parallel
    max: 50
    fields:
      room: { example: study }
      offset: { example: 1 }
    sequence:
      - action: climate.set_temperature
        target: { entity_id: "climate.{{ room }}_radiator" }
        data:
          temperature: "{{ states('input_number.' ~ room ~ '_comfort') | float(20) + offset | default(0) | float }}"
  vacuum:
    alias: Vacuum the chosen rooms
    variables:
      rooms: >-
        {{ states.input_boolean | selectattr('object_id', 'match', 'vacuum_') | selectattr('state', 'eq', 'on')
           | map(attribute='object_id') | map('replace', 'vacuum_', '') | list }}
    sequence:
      - repeat:
          for_each: "{{ rooms }}"
          sequence:
            - action: vacuum.send_command
              target: { entity_id: vacuum.robot }
              data: { command: clean_room, params: { room: "{{ repeat.item }}" } }
            - { action: input_boolean.turn_off, target: { entity_id: "input_boolean.vacuum_{{ repeat.item }}" } }
  coffee:
    alias: Coffee
    sequence:
      - { service: switch.turn_on, entity_id: switch.coffee_machine }
      - { service: counter.increment, entity_id: counter.coffees }
      - { service: larder.use_up, data: { product: Coffee } }
  new_filter:
    alias: The filter is new
    sequence:
      - { action: utility_meter.reset, target: { entity_id: sensor.filter_hours } }
  all_lights_off:
    alias: All lights off
    sequence:
      - action: light.turn_off
        target:
          entity_id: >-
            {{ states.light | selectattr('state', 'eq', 'on') | rejectattr('entity_id', 'search', 'nursery')
               | map(attribute='entity_id') | list }}
  bath_time:
    alias: Bath time
    sequence:
      - { service: switch.turn_on, entity_id: switch.towel_rail }
      - if: "{{ is_state('media_player.bathroom_speaker', 'playing') }}"
        # Deleted long ago.
        then: { service: script.bath_music }

automation:
  - id: washer
    alias: Washer started or finished
    triggers:
      - { trigger: numeric_state, entity_id: sensor.washer_power, above: 10, id: "on" }
      - { trigger: numeric_state, entity_id: sensor.washer_power, below: 3, for: 120, id: "off" }
    actions: { action: "input_boolean.turn_{{ trigger.id }}", entity_id: input_boolean.washer_running }
  - id: washing_done
    alias: Washing done
    triggers: { trigger: state, entity_id: input_boolean.washer_running, from: "on", to: "off" }
    actions: { action: script.tell, data: { message: The washing is done } }
  - id: remind_once
    alias: Remind once
    triggers: { trigger: state, entity_id: input_boolean.remind_once, to: "on" }
    actions:
      - { action: script.tell, data: { who: two, message: Water the plants } }
      - { action: automation.turn_off, target: { entity_id: "{{ this.entity_id }}" } }
  - id: film_night
    alias: Film night
    triggers: { trigger: state, entity_id: input_boolean.film_night }
    actions:
      - service_template: "{% if trigger.to_state.state == 'on' %} scene.turn_on {% else %} light.turn_on {% endif %}"
        data_template:
          entity_id: "{{ 'scene.film' if trigger.to_state.state == 'on' else 'light.lounge_lamp' }}"
  - id: containers
    alias: Restart a container that stopped
    mode: parallel
    max: 100
    triggers: { trigger: event, event_type: state_changed }
    conditions:
      - "{{ trigger.event.data.entity_id.endswith('_container') }}"
      - "{{ trigger.event.data.new_state is not none and trigger.event.data.new_state.state == 'off' }}"
    actions: { action: rest_command.restart_container, data: { name: "{{ trigger.event.data.entity_id }}" } }
  - id: pond
    alias: Pond pump by day
    triggers: { trigger: event, event_type: part_of_day }
    actions:
      - action: "switch.turn_o{{ 'ff' if trigger.event.data.part == 'night' else 'n' }}"
        entity_id: switch.pond_pump
