light.ROOM_ceiling:
light.ROOM_lamp:
light.ROOM_strip: { platform: wled }
switch.ROOM_socket:
fan.ROOM_fan:
cover.ROOM_blind: { device_class: blind }
climate.ROOM_radiator:
media_player.ROOM_speaker:
number.ROOM_motion_timeout: { category: config }
select.ROOM_power_on_behaviour: { category: config, options: [previous, dark, bright], state: previous }
binary_sensor.ROOM_motion: { device_class: motion }
binary_sensor.ROOM_window: { device_class: window }
sensor.ROOM_temperature: { device_class: temperature, unit: °C }
sensor.ROOM_humidity: { device_class: humidity, unit: "%", state: "45" }
sensor.ROOM_illuminance: { device_class: illuminance, unit: lx }
sensor.ROOM_socket_power: { device_class: power, unit: W }
sensor.ROOM_motion_battery: { device_class: battery, unit: "%", state: "80" }
