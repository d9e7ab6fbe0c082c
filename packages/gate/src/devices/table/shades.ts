/** Blinds, shutters, windows and vents. */
export const SHADES = `
acmeda brunt idasen_desk motionblinds_ble slide slide_local soma
actron_air airtouch5
  control harmless: *
  cover no way in: *
advantage_air
  service adjusts sensor: set_time_to
  switch,select harmless: *
  control by name: *
  cover by class: *
hunterdouglas_powerview
  control harmless: *
  cover no way in: *
  scene sets cover: *
motion_blinds
  service same as cover.toggle: set_absolute_position
  button by name: go_favorite set_favorite
  control by name: *
  cover by class: *
somfy_mylink
  cover window or blind: class=window
  cover by class: *
switcher_kis
  service adjusts switch: set_auto_off
  service same as switch.toggle: turn_on_with_timer
  switch by name: child_lock multi_child_lock
  button harmless: assume_off assume_on vertical_swing_off vertical_swing_on
  light by name: light
  control by name: *
  cover motor: *
tradfri
  control by name: *
  cover no way in: *
velux wmspro
  service same as cover.set_cover_position: set_cover_position_and_tilt
  number by name: closed_position_limitation open_position_limitation
  button,number harmless: rotation-reset rotation rotation-max rotation-min rotation-raw
  control by name: *
  cover by class: *
  scene sets cover light switch: *
wilight
  service adjusts switch: set_watering_time set_pause_time set_trigger
  switch harmless: pause watering
  control by name: *
  cover by class: *
`;
