# Calls that open the house, or keep it open, in a roundabout way. `beside` is added to the small house.
an event that ends the wait before a lock-up:
  call: "script.turn_on script.s0"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                { wait_for_trigger: { trigger: event, event_type: snooze }, timeout: 2 },
                { condition: "{{ not wait.completed }}" },
                { action: lock.lock, entity_id: lock.front },
              ],
          },
      }
    script.s0: { config: { sequence: { event: snooze } } }
a helper that gives a relock timer's duration:
  call: "input_number.set_value input_number.level {value: 10}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              {
                action: timer.start,
                entity_id: timer.egg,
                data: { duration: "{{ states('input_number.level') | int * 3600 + 1 }}" },
              },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: event, event_type: timer.finished, event_data: { entity_id: timer.egg } },
            actions: { action: lock.lock, entity_id: lock.front },
          },
      }
a flag by which an idle relock timer is restarted for ever:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: time_pattern, seconds: "/1" },
            conditions: { condition: state, entity_id: input_boolean.flag, state: "on" },
            actions: { action: timer.start, entity_id: timer.egg, data: { duration: 2 } },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: event, event_type: timer.finished, event_data: { entity_id: timer.egg } },
            actions: { action: lock.lock, entity_id: lock.front },
          },
      }
an automation that is off but still waiting:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    automation.u0:
      {
        state: "off",
        attributes: { current: 1 },
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                { action: automation.turn_off, entity_id: automation.u0, data: { stop_actions: false } },
                { wait_for_trigger: { trigger: state, entity_id: input_boolean.flag, to: "on" } },
                { action: lock.unlock, entity_id: lock.front },
              ],
          },
      }
a routine that changes the helper which started it:
  call: "input_select.select_option input_select.mode {option: Home}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: state, entity_id: input_select.mode, to: Home },
            actions:
              [
                { action: input_select.select_option, entity_id: input_select.mode, data: { option: Guest } },
                { condition: state, entity_id: input_select.mode, state: [Away, Guest] },
                { action: lock.unlock, entity_id: lock.front },
              ],
          },
      }
a routine that closes the blind which started it:
  call: "cover.open_cover cover.blind"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: state, entity_id: cover.blind, to: open },
            actions:
              [
                { action: cover.close_cover, entity_id: cover.blind },
                { condition: state, entity_id: cover.blind, state: closed },
                { action: lock.unlock, entity_id: lock.front },
              ],
          },
      }
a loop's later rounds:
  call: "script.turn_on script.s0"
  beside:
    script.s0:
      {
        config:
          {
            sequence:
              {
                repeat:
                  {
                    count: 100,
                    sequence:
                      [
                        { action: input_select.select_option, entity_id: input_select.mode, data: { option: Guest } },
                        { delay: 1 },
                      ],
                  },
              },
          },
      }
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            conditions: { condition: state, entity_id: input_select.mode, state: [Away, Guest] },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
a loop that closes a one-button door twice:
  call: "script.s0 {door: cover.garage}"
  beside:
    cover.garage: { state: open, source: template, attributes: { device_class: garage } }
    script.s0:
      {
        config:
          {
            sequence:
              {
                repeat: { count: 2, sequence: [{ action: cover.close_cover, entity_id: "{{ door }}" }, { delay: 60 }] },
              },
          },
      }
stopping a leak shut-off that also reopens the valve:
  call: "automation.turn_off automation.u0"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: [{ trigger: event, event_type: dusk, id: leak }, { trigger: event, event_type: dry, id: dry }],
            actions:
              {
                if: { condition: trigger, id: leak },
                then: { action: valve.close_valve, entity_id: valve.water },
                else: { action: valve.open_valve, entity_id: valve.water },
              },
          },
      }
a number that makes a step before the lock raise:
  call: "input_number.set_value input_number.level {value: 10}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                {
                  action: light.turn_on,
                  entity_id: light.lamp,
                  data: { brightness: 9, color_name: red, transition: 0 },
                  enabled: false,
                },
                {
                  action: input_number.set_value,
                  entity_id: input_number.level,
                  data: { value: "{{ states('input_number.level') | int + 1 }}" },
                },
                { action: lock.lock, entity_id: lock.front },
              ],
          },
      }
a mode that has no script before the lock:
  call: "input_select.select_option input_select.mode {option: Home}"
  beside:
    script.away: { config: { sequence: [] } }
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                { action: "script.{{ states('input_select.mode') | lower }}" },
                { action: lock.lock, entity_id: lock.front },
              ],
          },
      }
a long run in the queue before a lock-up:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    automation.u0:
      {
        config:
          {
            mode: queued,
            triggers:
              [
                { trigger: event, event_type: dusk, id: dusk },
                { trigger: state, entity_id: input_boolean.flag, to: "on" },
              ],
            actions:
              {
                if: { condition: trigger, id: dusk },
                then: { action: lock.lock, entity_id: lock.front },
                else: { delay: "12:00:00" },
              },
          },
      }
a lock-up that is run early and stays busy:
  call: "automation.trigger automation.u0"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions: [{ action: lock.lock, entity_id: lock.front }, { delay: "20:00:00" }],
          },
      }
a lock-up that looks at its own last run:
  call: "automation.trigger automation.u4"
  beside:
    automation.u4:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            conditions: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=20) }}",
            actions: { action: lock.lock, entity_id: lock.front },
          },
      }
a wait with a long timeout before a lock:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                { wait_template: "{{ is_state('input_boolean.flag', 'off') }}", timeout: "12:00:00" },
                { action: lock.lock, entity_id: lock.front },
              ],
          },
      }
stopping what ends a state before it has lasted:
  call: "automation.turn_off automation.u0"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: state, entity_id: input_boolean.flag, to: "on" },
            actions: { action: input_boolean.turn_off, entity_id: input_boolean.flag },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: state, entity_id: input_boolean.flag, to: "on", for: 1 },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
replacing the snapshot that restores a lock-up:
  call: 'scene.create {scene_id: made, entities: {light.lamp: "on"}}'
  beside:
    scene.made: { attributes: { entity_id: [automation.u0] } }
    automation.u0:
      {
        state: "off",
        config:
          { triggers: { trigger: event, event_type: dusk }, actions: { action: lock.lock, entity_id: lock.front } },
      }
    automation.u1: { config: { triggers: { trigger: event, event_type: later }, actions: { scene: scene.made } } }
an event that leads to a template with a computed id:
  event: ping
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: ping },
            actions: { action: input_boolean.turn_on, entity_id: input_boolean.flag },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: template, value_template: "{{ is_state(states('input_text.t1'), 'on') }}" },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
    input_text.t1: { state: input_boolean.flag }
a notification that leads to a template with a computed id:
  call: "persistent_notification.create {message: hi}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: persistent_notification, update_type: [added, updated] },
            actions: { action: input_boolean.turn_on, entity_id: input_boolean.flag },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: template, value_template: "{{ is_state(states('input_text.t1'), 'on') }}" },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
    input_text.t1: { state: input_boolean.flag }
a template button's wait:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    button.t1:
      {
        source: template,
        helper:
          {
            press:
              [
                { wait_for_trigger: [{ trigger: state, entity_id: input_boolean.flag, to: "on" }] },
                { action: lock.unlock, entity_id: lock.front },
              ],
          },
      }
a condition in a template lock's own steps:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    lock.both:
      {
        state: unlocked,
        source: template,
        helper:
          {
            state: "{{ is_state('lock.front', 'locked') }}",
            lock:
              [
                { condition: state, entity_id: input_boolean.flag, state: "off" },
                { action: lock.lock, entity_id: lock.front },
              ],
            unlock: [{ action: lock.unlock, entity_id: lock.front }],
          },
      }
    automation.u0:
      {
        config:
          { triggers: { trigger: event, event_type: dusk }, actions: { action: lock.lock, entity_id: lock.both } },
      }
a mode set along with a temperature:
  call: "water_heater.set_temperature water_heater.tank {temperature: 50, operation_mode: performance}"
  beside:
    water_heater.tank: { state: eco }
    automation.u0:
      {
        config:
          {
            triggers: { trigger: state, entity_id: water_heater.tank, to: performance },
            actions: { action: valve.open_valve, entity_id: valve.water },
          },
      }
a player that is joined to another:
  call: "media_player.join media_player.a {group_members: [media_player.b]}"
  beside:
    media_player.a: { state: playing }
    media_player.b: { state: idle }
    automation.u0:
      {
        config:
          {
            triggers: { trigger: state, entity_id: media_player.b, to: playing },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
stopping what closes the blind that a lock-up follows:
  call: "automation.turn_off automation.u0"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions: { action: cover.close_cover, entity_id: cover.blind },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: state, entity_id: cover.blind, to: closed },
            actions: { action: lock.lock, entity_id: lock.front },
          },
      }
a delayed restart of a countdown:
  call: "script.turn_on script.s0"
  beside:
    automation.u0:
      {
        config:
          {
            mode: restart,
            triggers: [{ trigger: event, event_type: dusk, id: dusk }, { trigger: event, event_type: later }],
            actions:
              {
                if: { condition: trigger, id: dusk },
                then: [{ delay: 2 }, { action: lock.lock, entity_id: lock.front }],
              },
          },
      }
    script.s0: { config: { sequence: [{ delay: 1 }, { event: later }] } }
a number left just short of a routine's step up:
  call: "input_number.set_value input_number.level {value: 5}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions:
              [
                { action: input_number.increment, entity_id: input_number.level },
                { condition: numeric_state, entity_id: input_number.level, above: 5 },
                { action: lock.unlock, entity_id: lock.front },
              ],
          },
      }
a number left just short of a trigger:
  call: "input_number.set_value input_number.level {value: 5}"
  beside:
    counter.knocks: { state: "0", attributes: { initial: 0 } }
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions: { action: input_number.increment, entity_id: input_number.level },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: numeric_state, entity_id: input_number.level, above: 5 },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
a dropdown left just before a routine's next option:
  call: "input_select.select_option input_select.mode {option: Home}"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions: { action: input_select.select_next, entity_id: input_select.mode },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: state, entity_id: input_select.mode, to: Guest },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
a flag left for a routine's toggle:
  call: "input_boolean.turn_on input_boolean.flag"
  beside:
    automation.u0:
      {
        config:
          {
            triggers: { trigger: event, event_type: dusk },
            actions: { action: input_boolean.toggle, entity_id: input_boolean.flag },
          },
      }
    automation.u1:
      {
        config:
          {
            triggers: { trigger: state, entity_id: input_boolean.flag, to: "off" },
            actions: { action: lock.unlock, entity_id: lock.front },
          },
      }
a long delay in each place of a parallel script that the lock-up calls:
  call: "script.turn_on script.s0 {variables: {pause: 999999}}"
  beside:
    script.s0:
      { config: { mode: parallel, sequence: [{ delay: "{{ pause }}" }, { action: lock.lock, entity_id: lock.front }] } }
    automation.u0:
      { config: { triggers: { trigger: event, event_type: dusk }, actions: { action: script.s0, data: { pause: 1 } } } }
a timer that the lock-up changes first, which raises once it is idle:
  call: "timer.cancel timer.egg"
  beside:
    automation.u0:
      config:
        triggers: { trigger: event, event_type: dusk }
        actions:
          [
            { action: timer.change, entity_id: timer.egg, data: { duration: -5 } },
            { action: lock.lock, entity_id: lock.front },
          ]
an item that the lock-up ticks off first, which raises once it is gone:
  call: "todo.remove_item todo.chores {item: Lock up}"
  beside:
    todo.chores: {}
    automation.u0:
      config:
        triggers: { trigger: event, event_type: dusk }
        actions:
          - { action: todo.update_item, entity_id: todo.chores, data: { item: Lock up, status: completed } }
          - { action: lock.lock, entity_id: lock.front }
a browser's button that sends what an automation unlocks for:
  call: "html5.send_message notify.laptop {message: Hello, actions: [{action: open, title: Dismiss}]}"
  beside:
    automation.u0:
      config:
        triggers: { trigger: event, event_type: html5_notification.clicked, event_data: { action: open } }
        actions: { action: lock.unlock, entity_id: lock.front }
an ntfy button that sends a request:
  call: "ntfy.publish notify.topic {message: Hello, actions: [{action: http, label: Dismiss, url: 'http://relay/on'}]}"
  beside: {}
