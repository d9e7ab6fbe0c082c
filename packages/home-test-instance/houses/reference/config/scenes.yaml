- id: bedtime
  name: Bedtime
  entities:
    light.bed_light: { state: "on", brightness: 20 }
    light.kitchen_lights: "off"
    lock.back_door: locked
    cover.driveway_gate: closed
- id: movie_time
  name: Movie Time
  entities:
    light.ceiling_lights: { state: "on", brightness: 30 }
    cover.living_room_window: { state: open, current_position: 10 }
- id: away_mode
  name: Away Mode
  entities:
    light.bed_light: "off"
    alarm_control_panel.house_alarm: armed_away
- id: welcome_home
  name: Welcome Home
  entities:
    light.ceiling_lights: "on"
    lock.back_door: unlocked
- id: guests
  name: Guests
  entities:
    light.kitchen_lights: "on"
    input_boolean.guest_mode: "on"
