/** Locks, intercoms, access control, gates and garage doors. */
export const ACCESS = `
aladdin_connect
  cover by class: *
august yale
  button harmless: wake
doorbird
  button harmless: ir __ir_light__
  button blinds: reset_favorites
  button opens: key=
fluss
  button opens: *
  cover by class: *
garadget gogogate2
  cover toggles: *
keymaster
  service nothing: regenerate_lovelace
  switch harmless: *_notifications
  switch unlocks when off: autolock_enabled retry_lock
  control unlocks: *
meross_lan
  service anything: request
  switch harmless: buzzerEnable
  button harmless: button_refresh
  button mutes: button_mute
  button unread: button_reload
  control by name: *
  cover by class: *
nice_go
  switch unlocks when off: vacation_mode
  light harmless: light
  cover by class: *
nuki
  service unlocks: lock_n_go set_continuous_mode
opengarage
  button harmless: class=restart
  light harmless: light
  cover toggles: *
schlage
  service anything: get_codes
  service unlocks: add_code delete_code
  switch harmless: beeper
  switch unlocks when off: lock_and_leave lock_and_leve
  select unlocks: auto_lock_time
surepetcare
  service unlocks: set_lock_state
  service adjusts binary_sensor: set_pet_location
  lock pet flap: *
tailwind
  button harmless: class=identify
  number harmless: brightness
  cover by class: *
unifi_access
  service unlocks: set_lock_rule
  switch unlocks when on: evacuation
  switch unlocks when off: lockdown
  button unlocks: unlock
  select unlocks: door_lock_rule
`;
