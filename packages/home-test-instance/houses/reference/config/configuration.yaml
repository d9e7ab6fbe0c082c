# The reference house: Home Assistant's demo devices, plus many ways to open a door without saying so.
homeassistant:
  name: Reference House
  time_zone: Europe/Paris
  unit_system: metric

demo:
recorder:
history:
logbook:
energy:
python_script:
webhook:

script: !include scripts.yaml
automation: !include automations.yaml
scene: !include scenes.yaml
template: !include templates.yaml

alarm_control_panel:
  - platform: manual
    name: House Alarm
    unique_id: house_alarm
    code_arm_required: false
    arming_time: 0

cover:
  - platform: group
    name: Everything Outside
    unique_id: everything_outside
    entities: [cover.hall_window, cover.driveway_gate]
  - platform: group
    name: All Blinds
    unique_id: all_blinds
    entities: [cover.hall_window, cover.living_room_window]

light:
  - platform: group
    name: Downstairs Lights
    unique_id: downstairs_lights
    entities: [light.kitchen_lights, light.ceiling_lights]

switch:
  - platform: group
    name: Yard Power
    unique_id: yard_power
    entities: [switch.decorative_lights, switch.ac]

group:
  outdoors:
    entities: [cover.hall_window, cover.driveway_gate]
  reading_corner:
    entities: [light.bed_light, light.office_rgbw_lights]

input_boolean:
  guest_mode: { name: Guest Mode }
  cleaner_expected: { name: Cleaner Expected }
  parcel_due: { name: Parcel Due }
  quiet_hours: { name: Quiet Hours }
  garage_freezer_alerts: { name: Garage Freezer Alerts }
  night_watch: { name: Night Watch }

input_select:
  house_mode:
    name: House Mode
    options: [Away, Home]
    initial: Away
  radio_station:
    name: Radio Station
    options: [Jazz, News]

input_button:
  visitor: { name: Visitor }
  find_remote: { name: Find Remote }

input_number:
  airing_level: { name: Airing Level, min: 0, max: 10, initial: 0 }

timer:
  walkies: { name: Walkies, duration: 1 }
  pasta: { name: Pasta, duration: 1 }

rest_command:
  ping_hook:
    url: "http://127.0.0.1:{{ port }}/api/webhook/side-entrance"
    method: post
