/** Cars and their chargers. */
export const CARS = `
abrp
  service nothing: send_telemetry
besen
  service adjusts switch sensor: start_charging
blue_current
  service adjusts sensor: start_charge_session
keba
  service nothing: request_data
  service adjusts sensor binary_sensor: set_energy set_current enable disable set_failsafe deauthorize
  service same as lock.unlock: authorize
  lock charger: *
nexblue
  binary_sensor charger: *
nissan_leaf
  service adjusts sensor binary_sensor: start_charge update
  switch,button harmless: *
ohme
  service nothing: list_charge_slots set_price_cap
openevse
  service adjusts sensor binary_sensor: set_override
peblar
  service unread: list_rfid_tokens add_rfid_token delete_rfid_token list_vehicle_tokens add_vehicle_token
    delete_vehicle_token authorize_charge_session
  button unlocks: socket_unlock
  switch unlocks when off: socket_lock
  control harmless: charge force_single_phase solar_charging_custom_* buzzer_volume led_brightness smart_charging
    charge_current_limit class=identify class=restart
  binary_sensor charger: *
renault
  service adjusts sensor: ac_start ac_cancel ac_set_schedules charge_start charge_set_schedules
  control harmless: start_air_conditioner start_charge stop_charge sound_horn flash_lights charge_mode charge_limit_min
    charge_limit_target
  binary_sensor car: *
skoda
  service nothing: get_image_url
  control harmless: charging active_ventilation charge_limit
  binary_sensor car: *
starline
  service nothing: update_state
  service unread: set_scan_interval set_scan_obd_interval
  switch disarms when on: service_mode
  switch,button anything: additional_channel flex
  button unread: panic
  switch,button harmless: engine webasto horn
  lock,binary_sensor car: *
subaru
  service same as lock.unlock: unlock_specific_door
  button harmless: remote_start remote_stop
  lock,binary_sensor car: *
tesla_fleet teslemetry tessie
  service nothing: navigate_to_destination navigate_to_coordinates navigate_to_waypoints navigation_gps_request
    time_of_use set_scheduled_charging set_scheduled_departure add_charge_schedule remove_charge_schedule
    add_precondition_schedule remove_precondition_schedule dispatch_battery_power resume_battery_operation
  service unlocks: valet_mode speed_limit
  switch blinds when off: vehicle_state_sentry_mode
  switch unlocks when on: guest_mode_enabled
  switch,button unlocks: vehicle_state_valet_mode enable_keyless_driving
  button opens: homelink trigger_homelink
  control harmless: climate_state_* charge_state_* charge_on_solar* components_* user_settings_storm_mode_enabled wake
    flash_lights honk boombox *_keep_accessory_power_mode default_real_mode *_reserve_percent navigation_destination
    vehicle_state_speed_limit_mode_current_limit_mph
  cover no way in: charge_state_charge_port_door_open
  cover toggles while asleep: vehicle_state_rt+source=tesla_fleet vehicle_state_rt+source=tessie
  cover toggles: vehicle_state_rt
  cover,lock,binary_sensor car: *
volvo
  service nothing: get_image_url
  button disarms: lock_reduced_guard
  button harmless: climatization_start climatization_stop engine_start engine_stop flash honk honk_flash
  lock,binary_sensor car: *
wallbox
  control harmless: pause_resume resume_schedule ecosmart maximum_charging_current energy_price maximum_icp_current
  lock charger: *
`;
