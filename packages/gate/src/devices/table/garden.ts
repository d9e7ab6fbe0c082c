/** Watering, mowing, pools and water. */
export const GARDEN = `
flo
  service adjusts switch: set_sleep_mode set_away_mode set_home_mode run_health_test
flume
  service nothing: list_notifications
guardian
  service unread: pair_sensor unpair_sensor
  service anything: upgrade_firmware
husqvarna_automower
  service adjusts lawn_mower: override_schedule override_schedule_work_area
hydrawise
  service adjusts binary_sensor switch: start_watering suspend resume
  switch harmless: *
neopool
  service nothing: get_device_time set_device_time
  binary_sensor appliance: *
omnilogic
  service adjusts switch: set_pump_speed
rachio
  service adjusts switch: set_zone_moisture_percent start_watering start_multiple_zone_schedule pause_watering
    resume_watering stop_watering
  switch harmless: *
rainbird yardian
  service adjusts switch: start_irrigation
  switch,button harmless: *
rainmachine
  service adjusts switch: pause_watering restrict_watering start_program start_zone stop_all stop_program stop_zone
    unpause_watering unrestrict_watering
  service nothing: push_flow_meter_data push_weather_data
  switch harmless: *
screenlogic
  service adjusts light: set_color_mode
  service adjusts sensor: start_super_chlorination stop_super_chlorination
smarttub
  service adjusts sensor: set_primary_filtration set_secondary_filtration
  service adjusts binary_sensor: snooze_reminder reset_reminder
  binary_sensor appliance: *
streamlabswater
  service adjusts binary_sensor: set_away_mode
`;
