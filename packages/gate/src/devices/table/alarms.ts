/** Alarm systems. An `output` is a terminal of the panel, which may be wired to a lamp or to a door. */
export const ALARMS = `
abode
  service nothing: capture_image
  service anything: change_setting trigger_automation
  switch anything: automation
  control by name: *
  cover by class: *
alarmdecoder
  service anything: alarm_keypress alarm_toggle_chime
alarmo
  service arms: arm
  service same as alarm_control_panel.alarm_disarm: disarm
  service disarms: enable_user disable_user
  service unread: skip_delay
bosch_alarm
  service unread: set_date_time
  switch unlocks when off: locked secured
  switch unlocks when on: cycling
  switch output: key=
elkm1
  service same as alarm_control_panel.alarm_arm_home: alarm_arm_home_instant
  service same as alarm_control_panel.alarm_arm_night: alarm_arm_night_instant
  service same as alarm_control_panel.alarm_arm_vacation: alarm_arm_vacation
  service same as switch.toggle: switch_output_turn_on_for
  service disarms: alarm_bypass sensor_zone_bypass sensor_zone_trigger
  service nothing: alarm_clear_bypass alarm_display_message set_time speak_phrase speak_word sensor_counter_refresh
  service unread: sensor_counter_set
  switch harmless: *emheat
  switch output: *
  number,time anything: *
  light by name: *
  scene anything: *
elmax
  switch output: *
  cover by class: *
envisalink
  service anything: alarm_keypress
  service operates: invoke_custom_function
  switch disarms: *
ifttt
  service disarms: push_alarm_state
  service unread: trigger
lupusec
  switch by name: *
nasweb satel_integra
  switch output: *
ness_alarm
  service operates: aux
  service unread: panic
nx584
  service disarms: bypass_zone
  service nothing: unbypass_zone
prosegur
  service nothing: request_image
risco
  service unread: set_time
  switch disarms when on: bypassed
simplisafe
  service disarms: remove_pin set_pin set_system_properties
  button harmless: clear_notifications
totalconnect
  service same as alarm_control_panel.alarm_arm_away: arm_away_instant
  service same as alarm_control_panel.alarm_arm_home: arm_home_instant
  button harmless: clear_bypass
  button disarms: bypass bypass_all
verisure
  service nothing: capture_smartcam enable_autolock
  service unlocks: disable_autolock
  switch by name: *
wirelesstag
  switch disarms when off: motion
  switch harmless: temperature humidity light moisture
yale_smart_alarm
  switch unlocks when off: autolock
  button unread: panic yale_smart_alarm_panic
  select harmless: volume
`;
