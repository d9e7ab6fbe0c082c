/** Kitchens, cleaning, printers and screens. Their doors and cameras guard nothing. */
export const APPLIANCES = `
browser_mod
  service nothing: delay more_info close_popup set_popup_style navigate refresh set_theme console
  service unread: change_browser_id deregister_browser
  service anything: sequence popup notification javascript
  camera no way in: *
danfoss_air econet electrolux fumis huum lg_thinq midea plaato tolo whirlpool
  binary_sensor appliance: *
dreame_vacuum
  service adjusts vacuum: vacuum_clean_segment vacuum_clean_zone vacuum_clean_spot vacuum_set_dnd
    vacuum_remote_control_move_step vacuum_request_map vacuum_select_map vacuum_save_temporary_map
    vacuum_discard_temporary_map vacuum_rename_map vacuum_merge_segments vacuum_split_segments vacuum_rename_segment
    vacuum_set_cleaning_sequence vacuum_set_custom_cleaning vacuum_set_restricted_zone vacuum_reset_consumable
  service adjusts select: select_select_previous select_select_next select_select_first select_select_last
  service unread: vacuum_install_voice_pack vacuum_delete_map vacuum_replace_temporary_map
  control harmless: *
  camera no way in: *
dremel_3d_printer prusalink
  control harmless: cancel_job pause_job resume_job continue_job
  camera no way in: *
  binary_sensor appliance: *
ecovacs
  service nothing: raw_get_positions
familyhub
  camera no way in: *
fully_kiosk
  service unread: load_url start_application
  service anything: set_config
  control harmless: screensaver maintenance kiosk motion_detection screen_on restart_browser restart_device
    to_foreground to_background load_start_url clear_cache trigger_motion screensaver_time screensaver_brightness
    screen_off_time screen_brightness
  camera no way in: *
home_connect
  service adjusts sensor select number switch light: set_program_and_options start_selected_program change_setting
  switch,button harmless: *
  binary_sensor appliance: *
hyperion
  control harmless: *
  camera no way in: *
keymitt_ble
  service same as switch.toggle: calibrate
kiosker
  service unread: navigate_url
  service nothing: set_blackout
liebherr
  control harmless: *
  cover no way in: *
litterrobot
  service adjusts vacuum: set_sleep_mode
miele
  service nothing: get_programs
  service adjusts sensor switch vacuum: set_program set_program_oven
  binary_sensor appliance: *
neato
  service adjusts vacuum: custom_cleaning
  control harmless: schedule dismiss_alert
  camera no way in: *
octoprint
  service adjusts sensor binary_sensor: printer_connect
  control harmless: *
  camera no way in: *
opendisplay
  service nothing: upload_image
roborock
  service nothing: get_maps get_vacuum_current_position
  service adjusts vacuum: set_vacuum_goto_position set_vacuum_zoned_cleaning
sharkiq
  service adjusts vacuum: clean_room
vesync
  service nothing: update_devices
xiaomi_miio
  service adjusts fan: fan_reset_filter fan_set_extra_features
  service adjusts light: light_set_scene light_set_delayed_turn_off light_reminder_on light_reminder_off
    light_night_light_mode_on light_night_light_mode_off light_eyecare_mode_on light_eyecare_mode_off
  service adjusts vacuum: vacuum_remote_control_start vacuum_remote_control_stop vacuum_remote_control_move
    vacuum_remote_control_move_step vacuum_clean_zone vacuum_goto vacuum_clean_segment
  service nothing: remote_set_led_on remote_set_led_off switch_set_wifi_led_on switch_set_wifi_led_off
    switch_set_power_price switch_set_power_mode
  service unread: remote_learn_command
  switch harmless: anion auto_detect buzzer child_lock clean_mode display dry ionizer learn_mode led ptc
  button harmless: reset_dust_filter reset_upper_filter reset_vacuum_filter reset_vacuum_main_brush
    reset_vacuum_sensor_dirty reset_vacuum_side_brush
  select harmless: airpurifier_mode display_orientation led_brightness ptc_level
  number harmless: angle delay_off_countdown fan_level favorite_level favorite_rpm led_brightness led_brightness_level
    motor_speed volume
  control by name: *
`;
