input_boolean:
  mute_one:
  mute_two:
  jokes:
  quiet_hours:
input_text:
  channel_one: { initial: notify.mobile_app_phone_one }
  channel_two: { initial: notify.mobile_app_phone_two }
  last_message: { max: 255 }

script:
  tell:
    alias: Tell somebody
    mode: parallel
    max: 50
    fields:
      who: { example: one }
      message: { example: The kettle has boiled }
    sequence:
      - service: input_text.set_value
        data: { entity_id: input_text.last_message, value: "{{ message | truncate(250) }}" }
      - repeat:
          for_each: "{{ ['one', 'two'] if who | default('everyone') == 'everyone' else [who] }}"
          sequence:
            - if: "{% set mute = 'input_boolean.mute_' ~ repeat.item %}{{ is_state(mute, 'off') }}"
              then:
                - action: "{{ states('input_text.channel_' ~ repeat.item) }}"
                  data: { message: "{{ message }}" }
  announce:
    alias: Announce
    mode: queued
    max: 50
    fields:
      room: { example: kitchen }
      text: { example: Dinner is ready }
    variables:
      speaker: "media_player.{{ room | default('kitchen') }}_speaker"
    sequence:
      - { condition: state, entity_id: input_boolean.quiet_hours, state: "off" }
      - action: media_player.volume_set
        target: { entity_id: "{{ speaker }}" }
        data: { volume_level: "{{ 0.2 if now().hour > 20 else 0.4 }}" }
      - action: tts.speak
        target: { entity_id: tts.voice }
        data: { media_player_entity_id: "{{ speaker }}", message: "{{ text | replace('&', 'and') | trim }}" }
  post:
    alias: Post to the family chat
    fields:
      text: { example: Back soon }
    sequence:
      - { action: rest_command.post_to_chat, data: { text: "{{ text }}" } }
  morning_report:
    alias: Morning report
    sequence:
      - action: script.post
        data:
          text: >-
            {% from 'words.jinja' import greeting, listing %}
            {% set found = namespace(low=[]) %}
            {% for sensor in states.sensor if sensor.attributes.device_class | default('') == 'battery' %}
              {% if sensor.state | int(100) < 15 %}{% set found.low = found.low + [sensor.name] %}{% endif %}
            {% endfor %}
            {{ greeting() }}. It is {{ states('weather.home') }}.
            {{ 'Low batteries: ' ~ listing(found.low) if found.low }}
  clock_text:
    alias: Show a text on the clock
    sequence:
      - { action: mqtt.publish, data: { topic: Clock/notify, payload: Dinner } }

automation:
  - id: morning_report
    alias: Morning report
    triggers: { trigger: time, at: "07:00:00" }
    actions: { action: script.morning_report }
  - id: joke
    alias: Joke of the day
    triggers: { trigger: time, at: "07:05:00" }
    conditions: >-
      {{ 'input_boolean.jokes' in expand(states.input_boolean) | selectattr('state', 'eq', 'on')
         | map(attribute='entity_id') | list }}
    actions: { action: rest_command.post_to_chat }
  - id: bird
    alias: Bird at the feeder
    triggers: { trigger: webhook, webhook_id: bird-at-the-feeder }
    actions: { action: script.tell, data: { who: one, message: "{{ trigger.json.species }} at the feeder" } }
  - id: bins
    alias: Bins tonight
    triggers: { trigger: state, entity_id: calendar.bins, to: "on" }
    actions: { action: script.tell, data: { message: "Put out the {{ trigger.to_state.attributes.message | lower }}" } }
  - id: doorbell
    alias: Doorbell
    triggers: { trigger: state, entity_id: binary_sensor.doorbell, to: "on" }
    actions:
      - parallel:
          - { action: button.press, entity_id: button.tablet_show_front_door }
          - { action: script.hallway_flash }
          - { action: shell_command.copy_snapshots }
          - action: notify.everyone
            data: { message: Somebody is at the door, data: { actions: [{ action: LET_IN, title: Let them in }] } }
