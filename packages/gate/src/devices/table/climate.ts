/** Heating, cooling, ventilation and hot water. */
export const CLIMATE = `
better_thermostat
  service adjusts climate: save_current_target_temperature restore_saved_target_temperature set_temp_target_temperature
    reset_heating_power reset_pid_learnings run_valve_maintenance
bsblan
  service nothing: sync_time
  service adjusts water_heater: set_hot_water_schedule
  service adjusts climate: set_heating_schedule
daikin
  service adjusts climate: set_demand_control
ebusd myuplink
  service nothing: get_datapoints
  service unread: ebusd_write set_datapoint
ecobee
  service adjusts climate: create_vacation delete_vacation resume_program set_fan_min_on_time set_dst_mode set_mic_mode
    set_occupancy_modes set_sensors_used_in_climate
eurotronic_cometblue
  service nothing: get_schedule
  service adjusts climate: set_schedule set_holiday
evohome
  service nothing: refresh_system
  service adjusts climate: set_system_mode set_zone_override
  service adjusts water_heater: set_dhw_override
geniushub
  service adjusts climate: set_zone_mode set_zone_override
  service same as switch.toggle: set_switch_override
hive
  service adjusts climate: boost_heating_on boost_heating_off
  service adjusts water_heater: boost_hot_water
honeywell
  service adjusts climate: set_hold_until
izone
  service adjusts climate: airflow_min airflow_max
lyric
  service adjusts climate: set_hold_time
melcloud
  service adjusts climate: set_vane_horizontal set_vane_vertical
mill
  service adjusts climate: set_room_temperature
nest
  service adjusts climate: set_fan_timer
nexia
  service adjusts climate: set_aircleaner_mode set_humidify_setpoint set_dehumidify_setpoint set_hvac_run_mode
  scene sets climate: *
opentherm_gw
  service adjusts climate sensor binary_sensor: reset_gateway set_central_heating_ovrd set_clock set_control_setpoint
    set_hot_water_ovrd set_hot_water_setpoint set_gpio_mode set_led_mode set_max_modulation set_outside_temperature
    set_setback_temperature
  service unread: send_transparent_command
osoenergy
  service nothing: get_profile
  service adjusts water_heater: set_profile set_v40_min turn_away_mode_on turn_off turn_on
renson
  service adjusts fan: set_timer_level set_breeze set_pollution_settings
saunum
  service adjusts climate: start_session
  binary_sensor appliance: *
sensibo
  service nothing: get_device_capabilities
  service adjusts climate: assume_state enable_timer enable_pure_boost full_state enable_climate_react
snooz
  service adjusts fan: transition_on transition_off
tado
  service nothing: add_meter_reading
  service adjusts climate: set_climate_timer set_climate_temperature_offset
  service adjusts water_heater: set_water_heater_timer
vallox
  service adjusts fan: set_profile_fan_speed_home set_profile_fan_speed_away set_profile_fan_speed_boost set_profile
vicare
  service nothing: get_circulation_schedule
  service adjusts water_heater: set_circulation_schedule
  service adjusts climate: set_vicare_mode
  binary_sensor appliance: valve
watts
  service adjusts climate: activate_timer_mode
wemo
  service adjusts fan: set_humidity reset_filter_life
`;
