/**
 * Hubs, buses and radios, which carry devices of every kind. Their relays, and whatever has no key, are known by
 * name and device alone. Keys are spelt out, since a wildcard would also free the next release's `disable_auto_lock`.
 */
export const HUBS = `
ads
  service anything: write_data_by_name
  control by name: *
  cover home made: *
blebox
  button opens: second_output
  button by name: close down fav open up
  light by name: channel
  control by name: *
  cover toggles: model=gateBox* class=door class=garage
  cover motor: *
bond
  service adjusts fan: set_fan_speed_tracked_state
  service adjusts switch: set_switch_power_tracked_state
  service adjusts light: set_light_power_tracked_state set_light_brightness_tracked_state start_increasing_brightness
    start_decreasing_brightness stop
  control by name: *
  cover motor: *
bosch_shc
  switch blinds when off: key=+model=CAMERA_360 key=+model=CAMERA_OUTDOOR_GEN2 camera_notification
  switch disarms when on: bypass bypass_infinite pet_immunity_enabled
  switch disarms when off: tamper_protection_enabled vibration_enabled
  switch,select siren: intrusion_alarm siren_sound_level
  control disarms: bypass_timeout smart_sensitivity_enabled smart_sensitivity_security_level vibration_sensitivity
    motion_sensitivity reset_tamper
  switch,select,number by name: swap_inputs swap_outputs actuator_type output_mode state_after_power_outage switch_type
    impulse_length child_lock energy_saving_mode_enabled energy_saving_enter_duration energy_saving_power_threshold
  switch harmless: camera_ambientlight camera_frontlight camera_light humidity_warning_enabled nightly_promise_enabled
    routing silent_mode
  button harmless: preview_max_brightness preview_min_brightness reset_energy_summation siren_test_alarm smoke_test
  select harmless: dimmer_phase_control display_direction displayed_temperature heater_type
    orientation_light_response_time smart_sensitivity_comfort_level smoke_sensitivity terminal_type valve_type
  number harmless: comfort_temperature dimmer_max dimmer_min dimmer_speed display_brightness display_on_time
    eco_temperature led_brightness offset
  light harmless: motion_light
  control by name: *
  cover motor: *
comelit devolo_home_control control4 iotty chacon_dio
  control by name: *
  cover motor: *
command_line
  service unread: reload
  control by name: *
  cover home made: *
deconz
  service anything: configure
  service unread: device_refresh remove_orphaned_entries
  number,select,button harmless: delay duration fan_mode device_mode sensitivity trigger_distance reset_presence
  button unread: *
  light relay: *
  control by name: *
  cover motor: *
  scene sets light switch cover: *
duotecno freedompro tellduslive tellstick xthings_cloud zimi zwave_me
  control by name: *
  cover by class: *
dynalite
  service nothing: request_area_preset request_channel_level
  control by name: *
  cover motor: *
esphome
  lock appliance: maker=ratgdo
  button harmless: class=restart maker=ratgdo+query?status maker=ratgdo+query?openings maker=ratgdo+sync
  select harmless: key=pipeline* key=vad_sensitivity key=wake_word*
  control by name: *
  cover home made: *
fibaro vera
  control by name: *
  cover by class: *
  scene anything: *
freebox
  switch unread: wifi
  button harmless: mark_calls_as_read class=restart
  cover motor: *
fritzbox
  button anything: *
  switch anything: model=SmartHome?Routine
  control by name: *
  cover motor: *
homee
  switch anything: homeegram
  button opens: briefly_open* open_partial* permanently_open* automatic_mode* ventilate*
  button harmless: identification_mode light light_instance reset_meter reset_meter_instance
  select harmless: display_temperature_selection repeater_mode
  number harmless: button_brightness_active button_brightness_dimmed display_brightness_active display_brightness_dimmed
    external_temperature_offset floor_temperature_offset motion_alarm_cancelation_delay
    open_window_detection_sensibility polling_interval temperature_offset temperature_report_interval wake_up_interval
  light by name: light_instance
  button opens: model=*door*operator model=*gate_operator
  switch,button,number by name: external_binary_input manual_operation on_off_instance watchdog impulse_instance
    down_position down_time endposition_configuration up_time wind_monitoring_state down_slat_position shutter_slat_time
    slat_max_angle slat_min_angle slat_steps
  control by name: *
  cover by class: *
homekit_controller
  switch blinds when on: sleep_mode+beside=camera
  number siren: volume
  switch,button anything: pairing_mode setup class=update
  button unread: provision_preferred_thread_credentials
  switch by name: lock_physical_controls
  switch,button,select,number harmless: airplay_enable mute clear_hold air_purifier_state_target ecobee_mode
    temperature_display_units elevation sensitivity spray_quantity sleep_mode
  control by name: *
  cover by class: *
homematic
  service anything: virtualkey set_variable_value set_device_value put_paramset
  service unread: reconnect set_install_mode
  control by name: *
  cover by class: *
homematicip_cloud
  service adjusts climate: activate_eco_mode_with_duration activate_eco_mode_with_period activate_vacation
    deactivate_eco_mode deactivate_vacation set_active_climate_profile set_home_cooling_mode
  service adjusts sensor: reset_energy_counter
  service arms by force: arm_anyway
  service unlocks: pull_latch
  service anything: dump_hap_config
  button harmless: class=identify
  button unlocks: lock_opener_button
  button opens: *
  switch opens: model=HmIP-WGC
  light harmless: optical_signal_light
  control by name: *
  cover motor: *
homeworks
  service anything: send_command
ihc
  service anything: set_runtime_value_bool set_runtime_value_int set_runtime_value_float pulse
insteon
  service nothing: load_all_link_database print_all_link_database print_im_all_link_database
  service unread: add_all_link delete_all_link add_default_links x10_all_units_off x10_all_lights_on x10_all_lights_off
  service anything: scene_on scene_off
  switch opens: model=*I/O?Linc* model=*IOLinc* model=2450*
  control by name: *
  cover by class: *
isy994
  service anything: send_raw_node_command send_node_command set_zwave_parameter send_program_command
  service unlocks: set_zwave_lock_user_code delete_zwave_lock_user_code
  service nothing: get_zwave_parameter
  service unread: rename_node
  switch anything: *_0???
  button harmless: query beep
  button anything: *
  number by name: OL BL
  number anything: *
  control by name: *
  cover home made: *
knx
  service anything: send exposure_register
  service nothing: read
  service unread: event_register reload save_scene
  control by name: *
  cover motor: *
  scene anything: *
lcn
  service anything: output_abs output_rel output_toggle relays var_abs var_reset var_rel send_keys lock_keys pck
  service unread: led
  service adjusts climate: lock_regulator
  service nothing: dyn_text
  control by name: *
  cover by class: *
  scene sets light switch cover: *
matter
  service unlocks: clear_lock_credential clear_lock_user set_lock_credential set_lock_user
  service nothing: get_lock_credential_status get_lock_info get_lock_users
  service adjusts water_heater: water_heater_boost
  control unlocks: one_touch_locking privacy_mode_button door_lock_operating_mode auto_relock_timer
    wrong_code_entry_limit user_code_temporary_disable_time
  control harmless: door_lock_sound_volume night_vision selected_chime led_indicator*
  light relay: *
  switch,siren siren: audible_alarm_enabled siren visual_alarm_enabled
  button mutes: temporary_mute_request
  switch,button,select,number by name: reverse_motor_direction switch pause resume start stop blind_type mode
    startup_on_off switch_connection_mode switch_type travel_time_mode travel_time_down travel_time_up
    valve_configuration_and_control_default_open_duration slat_rotation_time child_lock
  switch harmless: display evse_charging_switch key=power music_sync speaker_mute
  button harmless: cancel_boost reset_filter_condition self_test_request
  select harmless: clean_mode device_energy_management_mode laundry_washer_number_of_rinses laundry_washer_spin_speed
    music_sync_effect power_level pump_operation_mode sensitivity_level temperature_display_mode temperature_level
    water_heater_mode
  number harmless: altitude cook_time detection_delay detection_threshold hold_time music_sync_sensitivity
    occupied_setback off_transition_time on_level on_off_transition_time on_transition_time power_on_color_temperature
    power_on_level pump_setpoint sensitivity_level speaker_setpoint temperature_offset temperature_setpoint
  control by name: *
  cover by class: *
  binary_sensor appliance: alarm_door
microbees
  button opens: button_gate
  button unread: button_panic
  control by name: *
  cover motor: *
modbus
  service anything: write_coil write_register
  service unread: reload stop
  control by name: *
  cover home made: *
mqtt
  service core: publish
  service anything: dump
  service unread: reload
  lock appliance: child_lock_*
  light relay: *
  control by name: *
  cover home made: *
  scene anything: *
mysensors
  control by name: *
  cover home made: *
netatmo
  service adjusts light: set_camera_light
  service adjusts climate: set_schedule set_preset_mode_with_end_datetime set_temperature_with_end_datetime
    set_temperature_with_time_period clear_temperature_setting
  service blinds: set_persons_home unregister_webhook
  service nothing: set_person_away register_webhook
  button by name: preferred_position
  select harmless: schedule
  control by name: *
  cover motor: *
niko_home_control qbus
  control by name: *
  cover motor: *
  scene anything: *
overkiz
  service same as cover.set_cover_position: set_cover_position_and_tilt
  switch disarms when off: StatelessAlarmController model_id=StatelessAlarmController
  switch blinds when off: MyFoxSecurityCamera model_id=MyFoxSecurityCamera
  switch siren: RTDIndoorSiren RTDOutdoorSiren
  button,select opens: cycle go_to_alias_pedestrian open_closed_pedestrian open_closed_partial
  select disarms: active_zones
  select siren: memorized_simple_volume
  button,select by name: close_tilt_one_step go_to_alias_favorite1 go_to_alias_partial go_to_alias_ventilation
    open_tilt_one_step
  select harmless: operating_mode
  control by name: *
  cover toggles: model_id=*4T model_id=Cyclic* model_id=+class=gate model_id=+class=garage
  cover by class: *
  scene anything: *
pglab
  switch by name: relay
  control by name: *
  cover motor: *
pilight
  service anything: send
rflink rfxtrx
  service anything: send_command send
  control by name: *
  cover by class: *
shelly
  service anything: command set_kvs_value
  service unread: get_kvs_value
  service same as cover.set_cover_position: set_cover_position_and_tilt
  switch blinds when on: camera_privacy
  switch anything: script
  button opens valve: open
  switch opens valve when on: valve_opened
  number opens valve: valve_position+beside=valve
  button mutes: mute_alarm
  switch,button by name: input_lock input_lock_with_channel_name ir_code
  switch harmless: auto_brightness boost charging child_lock cury_away_mode effect_reverse frost_protection left_slot
    left_slot_boost motion_detection right_slot right_slot_boost thermostat_enabled zone_with_number
  button harmless: close next_effect self_test turn_off_the_screen turn_on_the_screen unmute_alarm class=restart
    calibrate
  select harmless: cury_mode effect_palette led_mode
  number harmless: current_limit display_brightness effect_intensity effect_speed external_temperature
    left_slot_intensity min_auto_display_brightness right_slot_intensity target_humidity target_temperature
    valve_position
  light harmless: ledstrip ledstrip_background
  control by name: *
  cover motor: *
smartthings
  switch harmless: add_rinse auto_cycle_link bubble_soak bypass_mode display_lighting do_not_disturb dry_plus
    empty_dustbin heated_dry high_temp_wash hot_air_dry ice_maker ice_maker_2 keep_fresh_mode multi_tab power_cool
    power_freeze purify rinse_plus sabbath_mode sanitize sanitizing_wash sound_detection sound_effect speed_booster
    steam_soak storm_wash wrinkle_prevent
  button harmless: cancel cancel_and_drain pause reset_hepa_filter reset_hood_filter reset_water_filter resume start
    stop
  select harmless: detergent_amount dishwasher_washing_course dust_filter_alarm flexible_detergent_amount lamp
    operating_state picture_mode robot_cleaner_cleaning_type robot_cleaner_driving_mode robot_cleaner_sound_mode
    robot_cleaner_water_spray_level selected_zone soil_level sound_detection_sensitivity spin_level water_temperature
    zone_booster
  number harmless: cool_select_plus_temperature cooler_temperature freezer_temperature hood_fan_speed target_temperature
    washer_rinse_cycles
  time harmless: do_not_disturb_end_time do_not_disturb_start_time
  light harmless: key=light
  control by name: *
  cover by class: *
  scene anything: *
  binary_sensor appliance: door cooler_door freezer_door cool_select_plus_door
supla
  switch by name: *
  cover toggles: class=garage
  cover by class: *
switchbee
  button anything: *
  control by name: *
  cover motor: *
switchbot switchbot_cloud
  service unlocks: add_password
  service nothing: get_keypad_info upload_art_frame_image
  button unlocks: half_lock
  switch,light by name: bot light
  switch,button,select,number,light harmless: child_lock horizontal_oscillation vertical_oscillation wireless_charging
    light_sensor next_image previous_image random_image reset_filter_usage sync_datetime night_light time_format
    display_time_offset horizontal_oscillation_angle vertical_oscillation_angle air_purifier_light
    circulator_fan_pro_light art_frame_next_picture art_frame_previous_picture night_light_control
  control by name: *
  cover by class: *
tasmota
  light relay: *
  control by name: *
  cover home made: *
template
  service unread: reload
  control by name: *
  cover home made: *
tplink
  service adjusts light: sequence_effect random_effect
  control harmless: led baby_cry_detection pan_* tilt_* class=restart
  switch unread: auto_update_enabled
  switch blinds when off: motion_detection person_detection tamper_detection beside=camera
  control siren: stop_alarm alarm_volume alarm_sound
  button anything: pair unpair
  switch,number by name: auto_off_enabled auto_off_minutes child_lock pir_enabled power_protection_threshold
  switch,button,select,number harmless: carpet_boost fan_sleep_mode smooth_transitions charging_contacts_reset
    filter_reset main_brush_reset sensor_reset side_brush_reset test_alarm light_preset clean_count
    smooth_transition_off smooth_transition_on temperature_offset
  control by name: *
tuya
  service nothing: get_feeder_meal_plan set_feeder_meal_plan
  switch blinds when on: privacy_mode
  switch blinds when off: video_recording motion_recording motion_alarm battery_lock
  control blinds: motion_detection_zone record_mode ipc_work_mode motion_sensitivity
  control harmless: flip time_watermark wide_dynamic_range motion_tracking cry_detection sound_detection basic_*
    decibel_sensitivity video_brightness video_contrast video_sharpness arm_beep keypad_sound
  switch disarms when off: siren+beside=alarm_control_panel alarm_push_notifications
  switch disarms when on: mute+beside=alarm_control_panel
  number disarms: alarm_delay arm_delay siren_duration
  switch mutes: mute
  switch,select,number,siren siren: auto_siren siren siren_mode alarm_duration time volume+beside=siren
  select siren: volume key=brightness
  button unread: factory_reset reset_map
  switch,select,number,light by name: indexed_switch plug reverse socket switch curtain_mode curtain_motor_mode
    fingerbot_mode power_on_behavior down_delay move_down move_up indexed_light light child_lock indexed_usb
  switch,select harmless: key=start key=power key=mode key=countdown
  switch harmless: anion auto_clean disinfection do_not_disturb eco_mode energy_saving filter_cartridge_reset
    filter_reset frost_protection heat_preservation humidification indexed_alarm ionizer music mute_voice natural_wind
    open_window_detection output_power_limit oxygen_bar pump radio reset_of_water_usage_days sleep sleep_aid slow_feed
    snooze sound spray sterilization uv_sterilization voice water water_pump_reset
  button harmless: manual_clean reset_duster_cloth reset_edge_brush reset_filter reset_roll_brush snooze
  select harmless: blanket_level charger_work_mode concentration cups desk_level desk_up_down horizontal_fan_angle
    humidifier_level humidifier_moodlighting humidifier_spray_mode indexed_blanket_level indexed_led_type
    inverter_work_mode kettle_work_mode led_type light_mode material odor_elimination_mode pump_mode
    quick_heat_temperature target_humidity temperature_level vacuum_cistern vacuum_collection vacuum_mode
    vertical_fan_angle weather_delay
  number harmless: alarm_maximum alarm_minimum battery_backup_reserve charging_current cloud_recipe cook_temperature
    cook_time delay_clean_time far_detection feed heat_preservation_time height indexed_cook_temperature
    indexed_maximum_brightness indexed_minimum_brightness indexed_temperature installation_height
    inverter_output_power_limit irrigation_duration maximum_brightness maximum_liquid_depth minimum_brightness
    near_detection powder power_warning_threshold sensitivity speed target_dis_closest temp_correction temperature
    temperature_after_boiling voice_times volume water_level
  light harmless: backlight night_light
  control by name: *
  cover motor: *
  scene anything: *
velbus
  service nothing: sync_clock set_memo_text
  service unread: scan clear_cache
  select anything: select_program
  light harmless: button_light
  control by name: *
  cover motor: *
xiaomi_aqara
  service unread: add_device remove_device play_ringtone stop_ringtone
  control by name: *
  cover by class: *
yolink
  service nothing: play_on_speaker_hub
  switch by name: plug_1 plug_2 plug_3 plug_4 usb_ports
  select,number harmless: sprinkler_mode config_volume
  control by name: *
  cover toggles: *
zha
  service anything: set_zigbee_cluster_attribute issue_zigbee_cluster_command issue_zigbee_group_command
  service unlocks: clear_lock_user_code enable_lock_user_code disable_lock_user_code set_lock_user_code
  service unread: permit remove
  service nothing: warning_device_squawk
  service same as siren.toggle: warning_device_warn
  switch unlocks when off: auto_relock
  switch disarms when off: enable_tamper_alarm
  switch mutes: buzzer_manual_mute mute_siren silence_alarm
  switch,button,select,number siren: alarm_switch buzzer_manual_alarm enable_siren linkage_alarm siren_on reset_alarm
    alarm_mode alarm_sound_level alarm_sound_mode alarm_volume default_siren_level alarm_duration siren_time
    alarm_ringtone default_siren_tone default_strobe default_strobe_level hush_duration
  switch,button unread: factory_reset allow_remote_binding calibrate_z_axis
  light relay: *
  number harmless: max_cool_setpoint_limit max_heat_setpoint_limit min_cool_setpoint_limit min_heat_setpoint_limit
  switch by name: child_lock detach_relay detach_relay_id detached detached_id enable_pir_mode frient_com_1 frient_com_2
    hooks_locked invert_relay invert_switch inverted local_control local_control_id local_protection metering_only_mode
    output_switch power_outage_memory remote_protection smart_bulb_mode switch switch_enabled touch_control
    valve_on_off_1 valve_on_off_2
  button by name: configure_limits delete_all_limits delete_lower_limit delete_upper_limit enter_calibration_mode
    exit_calibration_mode prepare_manual_calibration run_auto_calibration set_lower_limit set_upper_limit
  select by name: breaker_mode breaker_polarity breaker_status calibration_mode decoupled_mode detach_relay device_mode
    external_switch_type external_trigger_mode input_mode input_mode_id local_control_mode mode mode_switch
    motor_direction operation_mode output_mode power_on_state reverse sensor_mode speed start_up_on_off switch_action_l1
    switch_action_l2 switch_actions switch_actions_id switch_mode switch_type switch_type_id switch_type_l1
    switch_type_l2 window_covering_mode window_covering_type work_mode
  number by name: additional_steps auto_off_timer calibration_rotation_run_time_down calibration_rotation_run_time_up
    calibration_vertical_run_time_down calibration_vertical_run_time_up closed_limit_lift closed_limit_tilt
    closing_duration compensation_speed countdown_to_turn_off countdown_to_turn_on down_movement impulse_mode_duration
    inactive_power_threshold lift_drive_down_time lift_drive_up_time limit_position long_press_duration
    motor_start_delay number on_time_reload open_delay_time open_limit_lift open_limit_tilt opening_duration output_time
    pre_warning_time stall_time startup_time state_after_power_restored sustain_time tilt_open_close_and_step_time
    tilt_position_percentage_after_move_to_level tilt_turn_time_close_to_open tilt_turn_time_open_to_close
    total_cycle_times travel_time_close_to_open travel_time_open_to_close turn_off_delay turn_off_delay_left
    turn_off_delay_right turn_on_delay turn_on_delay_left turn_on_delay_right turnaround_guard_time up_movement
  switch harmless: adaptation_run_enabled adaptive_mode auto_clean aux_switch_scenes away_mode
    binding_off_to_on_sync_level boost_heating dimmer_mode disable_clear_notifications_double_tap disable_double_click
    disable_led display_enabled distance_tracking double_tap_down_enabled double_tap_up_enabled double_up_full
    external_temperature_sensor external_window_sensor extra_button_commands find_switch firmware_progress_led
    flip_indicator_light frost_lock frost_protection heartbeat_indicator heat_available heating_stop holiday_mode
    humidity_alarm led_indicator manual_mode mounting_mode network_led on_only_when_dark one_led_mode open_window
    prioritize_external_temperature_sensor relay_click_in_on_off_mode scale_protection schedule_enable schedule_mode
    self_test_switch show_smiley smart_fan_mode sound_enabled summer_mode temperature_alarm test_mode
    total_flow_reset_switch trigger_indicator turbo_mode turn_on_led_when_off turn_on_led_when_on
    use_internal_window_detection use_load_balancing valve_detection water_shortage_auto_close window_detection
    window_detection_function window_open
  button harmless: boost_mode calibrate_sensor calibrate_tvoc_sensor calibrate_valve feed frost_lock_reset remote_test
    reset_energy reset_frost_lock reset_no_presence_status reset_summation_delivered reset_summation_delivered_left
    reset_summation_delivered_right reset_total_energy restart_device self_test timer_mode
  select harmless: actuator_type adaptation_run_command approach_distance audio audio_effect
    audio_sensitivity backlight_mode click_mode color_temperature_channel control_mode control_type
    ctrl_sequence_of_oper detection_distance detection_sensitivity dimming_curve display_brightness display_orientation
    display_unit displayed_temperature eco_mode exercise_day_of_week external_temperature_sensor_type fading_time
    feeding_mode heat_transfer_medium heater_type heating_emitter_type heating_fuel hysteresis_mode
    increased_non_neutral_output indicator_mode irrigation_mode keypad_lockout leading_or_trailing_edge led_brightness
    led_scaling_mode light_on_presence_behavior liquid_state local_temperature_source mmwave_detect_sensitivity
    mmwave_detect_trigger mmwave_room_size_preset monitoring_mode motion_detection_mode motion_sensitivity motion_state
    motor_thrust off_led_color on_led_color operating_mode phase phase_control pilot_wire_mode presence_sensitivity
    preset preset_mode regulator_period screen_orientation sensor_connection setpoint_response_time
    smart_fan_led_display_levels status_indication switch_indication temperature_display_mode thermostat_application
    thermostat_mode valve_orientation valve_status_led viewing_direction weather_delay working_day
  number harmless: air_threshold alarm_humidity_max alarm_humidity_min alarm_temperature_max alarm_temperature_min
    ambient_sensor_correction antifrost_temperature approach_distance away_preset_temperature block_time boost_amount
    boost_time breath_detection_max breath_detection_min breath_sensitivity brightness_level button_delay
    comfort_humidity_max comfort_humidity_min comfort_temperature comfort_temperature_max comfort_temperature_min
    deadzone_temperature default_level_local default_level_remote default_move_rate detection_delay
    detection_distance_max detection_distance_min detection_interval dimming_speed_down_local dimming_speed_down_remote
    dimming_speed_up_local dimming_speed_up_remote display_activity_timeout display_brightness
    display_inactive_brightness display_on_time double_tap_down_level double_tap_up_level eco_temperature
    entry_distance_indentation entry_sensitivity exercise_trigger_time external_sensor_correction
    external_temperature_sensor external_temperature_sensor_value fading_time fallback_timeout filter_life_time
    fixed_load_demand frost_protection_temperature hold_delay_time holiday_temperature humidity_offset
    humidity_report_interval humidity_sensitivity illuminance_calibration illuminance_interval illuminance_threshold
    indicator_luminance_level installation_height integral_factor interval_time irrigation_cycles irrigation_interval
    irrigation_target large_motion_detection_distance large_motion_detection_sensitivity led_color_when_off
    led_color_when_on led_intensity_when_off led_intensity_when_on length liquid_depth_max load_level_indicator_timeout
    load_room_mean local_temperature_calibration max_brightness max_moisture max_set max_temperature
    maximum_dimming_level maximum_level measurement_interval medium_motion_detection_distance
    medium_motion_detection_sensitivity min_brightness min_temperature mini_set minimum_dimming_level minimum_level
    minimum_on_level mmwave_depth_maximum_far mmwave_depth_minimum_near mmwave_height_maximum_ceiling
    mmwave_height_minimum_floor mmwave_hold_time mmwave_width_maximum_right mmwave_width_minimum_left
    motion_detection_sensitivity motion_sensitivity motionless_detection motionless_sensitivity move_sensitivity
    off_led_intensity off_transition_time on_led_intensity on_level on_off_transition_time on_time on_transition_time
    open_window_detection_guard_period open_window_detection_threshold open_window_event_duration outdoor_temperature
    pir_o_to_u_delay pir_u_to_o_delay portion_weight power_drop_threshold power_rise_threshold
    presence_detection_timeout presence_sensitivity presence_sensor_sensitivity presence_timeout proportional_gain
    proportional_shift pulse_configuration quantitative_watering quick_start_time radar_sensitivity
    ramp_rate_off_to_on_local ramp_rate_off_to_on_remote ramp_rate_on_to_off_local ramp_rate_on_to_off_remote
    red_led_brightness regulation_setpoint_offset regulator_set_point reporting_interval sensitivity sensitivity_level
    sensor_sensitivity serving_size shutdown_timer small_motion_detection_distance small_motion_detection_sensitivity
    small_move_detection_max small_move_detection_min small_move_sensitivity soil_moisture_calibration
    soil_sampling_interval soil_warning_threshold sound_volume speed start_up_color_temperature start_up_current_level
    static_detection_distance static_detection_sensitivity summer_backup_heating_demand target_distance
    temperature_control_accuracy temperature_offset temperature_report_interval temperature_sensitivity
    temporary_mode_duration timer_duration timer_mode_target_temperature timer_time_left transmit_power update_frequency
    valve_closing_degree valve_countdown valve_duration valve_opening_degree valve_position valve_state_auto_shutdown
    water_duration water_interval winter_backup_heating_demand
  control by name: *
  cover by class: *
zwave_js
  service anything: get_lock_usercode set_config_parameter bulk_set_partial_config_parameters set_value
    multicast_set_value invoke_cc_api
  service unlocks: clear_lock_usercode set_lock_usercode set_lock_configuration set_user delete_user delete_all_users
    set_credential delete_credential delete_all_credentials
  service nothing: get_credential_capabilities get_users refresh_value ping refresh_notifications
  service adjusts sensor: reset_meter
  button disarms: Home?Security-Cover?status?notification_idle
  button harmless: ping
  control by name: *
  cover window or blind: class=window
  cover motor: *
`;
