/** Home Assistant itself, and what the community adds to it. The rest of the gate follows `core` services. */
export const SYSTEM = `
ai_task
  service nothing: generate_data generate_image evaluate
  service unread: clear_images
alarm_control_panel
  service unread: alarm_trigger
  service core: *
alert button calendar camera climate counter cover date datetime fan humidifier image lawn_mower light lock media_player
notify persistent_notification siren switch text time timer_list todo tts vacuum valve water_heater weather
  service core: *
assist_satellite
  service core: announce
  service unread: ask_question
  service anything: start_conversation
automation input_boolean input_button input_datetime input_text scene schedule script
  service unread: reload
  service core: *
backup
  service nothing: create
  service unread: create_automatic
bayesian derivative filter generic_thermostat history_stats intent_script min_max python_script rest rest_command
shell_command statistics trend universal
  service unread: reload
blueprint
  service anything: import
cloud
  service unread: remote_connect remote_disconnect
conversation
  service anything: process
  service unread: reload
debugpy
  service anything: start
demo kitchen_sink
  service nothing: test_service_1
  service unread: randomize_device_tracker_data set_tracker_location set_scanner_connected
  select,light by name: speed bed_light
  control by name: *
  cover by class: *
device_tracker
  service unread: see
ffmpeg
  service nothing: restart start
  service blinds: stop
file
  service anything: read_file
frontend
  service nothing: set_theme
  service unread: reload_themes
google_assistant
  service nothing: request_sync
  service unread: reload
group switch_as_x
  service anything: set remove
  service unread: reload
  control by name: *
  cover by class: *
hassio
  service nothing: backup_full backup_partial
  service unread: addon_start addon_restart addon_stop app_start app_restart app_stop host_reboot host_shutdown
    mount_reload
  service anything: addon_stdin app_stdin restore_full restore_partial
homeassistant
  service core: turn_on turn_off toggle
  service nothing: check_config save_persistent_states update_entity list_orphaned_database_entities
  service unread: restart stop reload_all reload_core_config reload_custom_templates reload_config_entry
  service anything: set_location *_area *_aliases *_floor *_label add_label_* remove_label_* *_config_entry *_device
    *_user *_entity update_entity_id *_polling delete_all_orphaned_entities ignore_all_discovered
homekit
  service unread: reload reset_accessory
  service anything: unpair
image_processing
  service adjusts image_processing: scan
input_number
  service unread: reload create delete
  service core: set_value increment decrement
  service adjusts input_number: min max
input_select select
  service unread: reload set_options shuffle sort
  service core: select_*
  service adjusts input_select select: random
logbook
  service core: log
logger
  service unread: set_default_level set_level
lovelace
  service unread: reload_resources
number
  service core: set_value
  service adjusts number: increment decrement min max
person zone
  service unread: reload
  service anything: add_device_tracker remove_device_tracker create update delete
profiler
  service unread: start memory start_log_objects stop_log_objects dump_log_objects start_log_object_sources
    stop_log_object_sources lru_stats dump_sockets log_thread_frames log_event_loop_scheduled set_asyncio_debug
    log_current_tasks
pyscript
  service unread: reload generate_stubs
  service anything: jupyter_kernel_start
recorder
  service nothing: get_statistics enable
  service unread: purge purge_entities disable import_statistics
  service anything: get_history
remote
  service core: turn_on turn_off toggle send_command
  service unread: learn_command delete_command
repairs
  service nothing: create remove unignore_all
  service unread: ignore_all
scheduler
  service unread: enable_all disable_all reload_storage
  service anything: add edit copy remove run_action
  switch unread: *
sensor
  service unread: set_display_precision
spook
  service nothing: boo random_fail
  control harmless: repairs_unignore_all
  control anything: *
spook_inverse
  switch unread: *
sql
  service anything: query
system_log
  service core: write
  service unread: clear
timer
  service unread: reload set_duration
  service core: start pause cancel finish change
update
  service unread: install
  service adjusts update: skip clear_skipped
watchman
  service unread: set_ignored_labels
  service anything: report
  button harmless: create_report_file
`;
