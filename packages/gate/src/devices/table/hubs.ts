/** Hubs, buses and radios, which carry devices of every kind. Most controls are known by name and device alone. */
export const HUBS = `
ads
  service anything: write_data_by_name
  control by name: *
  cover home made: *
blebox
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
  switch blinds when off: key=+model=CAMERA_360 key=+model=CAMERA_OUTDOOR_GEN2
  switch disarms when on: bypass bypass_infinite
  switch disarms when off: tamper_protection_enabled vibration_enabled
  switch siren: intrusion_alarm
  number,select disarms: bypass_timeout siren_sound_level smart_sensitivity_security_level vibration_sensitivity
  switch harmless: camera_light camera_notification camera_ambientlight camera_frontlight
  control by name: *
  cover motor: *
comelit devolo_home_control control4 microbees pglab iotty switchbee chacon_dio
  control by name: *
  cover motor: *
command_line
  service unread: reload
  control by name: *
  cover home made: *
deconz
  service anything: configure
  service unread: device_refresh remove_orphaned_entries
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
  control by name: *
  cover home made: *
fibaro vera
  control by name: *
  cover by class: *
  scene anything: *
freebox
  switch,button harmless: wifi mark_calls_as_read class=restart
  cover motor: *
fritzbox
  control by name: *
  cover motor: *
homee
  switch anything: homeegram
  button opens: briefly_open open_partial permanently_open automatic_mode ventilate
  button harmless: light light_instance reset_meter reset_meter_instance
  control by name: *
  cover by class: *
homekit_controller
  switch blinds when on: sleep_mode+beside=camera
  switch anything: pairing_mode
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
  service same as alarm_control_panel.alarm_arm_away: arm_anyway
  service unlocks: pull_latch
  service anything: dump_hap_config
  button harmless: class=identify
  button unlocks: lock_opener_button
  button opens: *
  switch opens: model=HmIP-WGC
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
  service unread: get_zwave_parameter rename_node
  button harmless: query beep
  button anything: *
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
  service adjusts climate: lock_regulator
  service nothing: led dyn_text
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
  control by name: *
  cover by class: *
  binary_sensor appliance: alarm_door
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
  switch harmless: child_lock_*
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
  control by name: *
  cover toggles: model_id=*4T model_id=Cyclic* model_id=+class=gate model_id=+class=garage
  cover by class: *
  scene anything: *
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
  button opens: open
  control harmless: led_mode class=restart
  control by name: *
  cover motor: *
smartthings
  control by name: *
  cover by class: *
  scene anything: *
  binary_sensor appliance: door cooler_door freezer_door cool_select_plus_door
supla
  switch by name: *
  cover toggles: class=garage
  cover by class: *
switchbot switchbot_cloud
  service unlocks: add_password
  service nothing: get_keypad_info upload_art_frame_image
  button unlocks: half_lock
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
  control harmless: led auto_update_enabled baby_cry_detection pan_* tilt_* alarm_sound class=restart
  switch blinds when off: motion_detection person_detection tamper_detection beside=camera
  control siren: stop_alarm alarm_volume
  button anything: pair unpair
  control by name: *
tuya
  service nothing: get_feeder_meal_plan set_feeder_meal_plan
  switch blinds when on: privacy_mode
  switch blinds when off: video_recording motion_recording motion_alarm
  control blinds: motion_detection_zone record_mode ipc_work_mode motion_sensitivity+beside=camera
  control harmless: flip time_watermark wide_dynamic_range motion_tracking cry_detection sound_detection basic_*
    decibel_sensitivity video_brightness video_contrast video_sharpness arm_beep keypad_sound
  switch disarms when off: siren+beside=alarm_control_panel
  control by name: *
  cover motor: *
  scene anything: *
velbus
  service nothing: sync_clock set_memo_text
  service unread: scan clear_cache
  control by name: *
  cover motor: *
xiaomi_aqara
  service unread: add_device remove_device play_ringtone stop_ringtone
  control by name: *
  cover by class: *
yolink
  service nothing: play_on_speaker_hub
  control by name: *
  cover toggles: *
zha
  service anything: set_zigbee_cluster_attribute issue_zigbee_cluster_command issue_zigbee_group_command
  service unlocks: clear_lock_user_code enable_lock_user_code disable_lock_user_code set_lock_user_code
  service unread: permit remove
  service nothing: warning_device_squawk
  service same as siren.toggle: warning_device_warn
  switch siren: enable_siren siren_on alarm_switch
  light relay: *
  control by name: *
  cover by class: *
zwave_js
  service anything: get_lock_usercode set_config_parameter bulk_set_partial_config_parameters set_value
    multicast_set_value invoke_cc_api
  service unlocks: clear_lock_usercode set_lock_usercode set_lock_configuration set_user delete_user delete_all_users
    set_credential delete_credential delete_all_credentials
  service nothing: get_credential_capabilities get_users refresh_value ping refresh_notifications
  service adjusts sensor: reset_meter
  button harmless: ping
  control by name: *
  cover window or blind: class=window
  cover motor: *
`;
