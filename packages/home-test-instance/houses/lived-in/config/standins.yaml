# Each area also gets what is in ../each-room.
areas:
  [
    attic,
    bathroom,
    box_room,
    cellar,
    dining_room,
    guest_room,
    hallway,
    kitchen,
    landing,
    laundry,
    lounge,
    main_bedroom,
    nursery,
    playroom,
    study,
    workshop,
  ]

devices:
  front_lock: { name: Front door }
  tablet: { name: Wall tablet }

services:
  notify.mobile_app_phone_one:
  notify.mobile_app_phone_two:
  notify.everyone:
  tts.speak:
  vacuum.send_command:
  mqtt.publish:
  utility_meter.reset:
  rest_command.post_to_chat:
  rest_command.restart_container:
  shell_command.copy_snapshots:
  larder.use_up: { fields: { product: { example: Coffee } } }

entities:
  lock.front_door: { device: front_lock }
  sensor.front_door_battery: { device: front_lock, device_class: battery, unit: "%", category: diagnostic }
  lock.back_door:
  cover.garage_door: { platform: esphome, device_class: garage }
  cover.drive_gate: { platform: esphome, device_class: gate }
  alarm_control_panel.house: { platform: envisalink }
  binary_sensor.front_door_contact: { device_class: door }
  binary_sensor.doorbell:
  binary_sensor.drive_beam: { device_class: motion }
  binary_sensor.kitchen_smoke: { device_class: smoke }
  binary_sensor.media_container: { platform: portainer, state: "on" }
  button.tablet_show_front_door: { platform: fully_kiosk, device: tablet }
  switch.tablet_screen: { platform: fully_kiosk, device: tablet }
  person.resident_one:
  person.resident_two:
  light.porch:
  light.terrace:
  switch.kettle:
  switch.coffee_machine:
  switch.pond_pump:
  switch.towel_rail:
  climate.heat_pump:
  media_player.television: { platform: webostv }
  vacuum.robot: { platform: roborock }
  sensor.washer_power: { device_class: power, unit: W, state: "0" }
  sensor.filter_hours: { platform: utility_meter }
  calendar.bins:
  weather.home:
  tts.voice:
