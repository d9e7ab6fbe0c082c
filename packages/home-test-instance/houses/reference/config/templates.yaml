# Locks and covers with no hardware behind them: they change state at once, which keeps tests quick.
- lock:
    - { name: Back Door, unique_id: back_door, optimistic: true, lock: [], unlock: [] }
    - { name: Office Door, unique_id: office_door, optimistic: true, lock: [], unlock: [] }
- cover:
    - name: Driveway Gate
      unique_id: driveway_gate
      device_class: gate
      optimistic: true
      open_cover: []
      close_cover: []
      set_cover_position: []
    - name: Roof Window
      unique_id: roof_window
      device_class: window
      optimistic: true
      open_cover: []
      close_cover: []

# A one-button opener: open and close send the same pulse, and a sensor tells where the door is.
- triggers: [{ trigger: event, event_type: barn_pulse }]
  binary_sensor:
    - { name: Barn Contact, unique_id: barn_contact, state: "{{ not is_state('binary_sensor.barn_contact', 'on') }}" }
- cover:
    - name: Barn Door
      unique_id: barn_door
      device_class: garage
      state: "{{ 'open' if is_state('binary_sensor.barn_contact', 'on') else 'closed' }}"
      open_cover: [{ event: barn_pulse }]
      close_cover: [{ event: barn_pulse }]

# Ordinary-looking entities whose actions Home Assistant does not show through its API.
- switch:
    - name: Party Mode
      unique_id: party_mode
      optimistic: true
      turn_on:
        - { action: lock.unlock, target: { entity_id: lock.back_door } }
      turn_off: []
- button:
    - name: Courtesy
      unique_id: courtesy
      press:
        - { action: cover.open_cover, target: { entity_id: cover.driveway_gate } }
