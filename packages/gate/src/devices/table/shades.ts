/** Blinds, shutters, windows and vents. */
export const SHADES = `
acmeda brunt idasen_desk motionblinds_ble slide slide_local soma tradfri
actron_air airtouch5
  control by name: *
  cover no way in: *
advantage_air
  service adjusts sensor: set_time_to
  control by name: *
  cover by class: *
hunterdouglas_powerview
  control by name: *
  cover no way in: *
  scene sets cover: *
motion_blinds
  service same as cover.toggle: set_absolute_position
  control by name: *
  cover by class: *
somfy_mylink
  cover window or blind: class=window
  cover by class: *
switcher_kis
  service adjusts switch: set_auto_off
  service same as switch.toggle: turn_on_with_timer
  control by name: *
  cover motor: *
velux wmspro
  service same as cover.set_cover_position: set_cover_position_and_tilt
  control by name: *
  cover by class: *
  scene sets cover light switch: *
wilight
  service adjusts switch: set_watering_time set_pause_time set_trigger
  control by name: *
  cover by class: *
`;
