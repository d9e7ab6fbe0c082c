/** Lighting. */
export const LIGHTS = `
adaptive_lighting
  service adjusts light switch: apply set_manual_control
  service adjusts switch: change_switch_settings
color_extractor
  service same as light.turn_on: turn_on
  service nothing: get_color
elgato
  service adjusts light: identify
flux_led
  service adjusts light: set_custom_effect set_zones set_music_mode
hue
  service adjusts light: hue_activate_scene
  service same as scene.turn_on: activate_scene
  scene sets light: *
lifx
  service adjusts light: set_hev_cycle_state set_state effect_pulse effect_colorloop effect_move effect_colorsweep
    effect_flame effect_morph effect_sky effect_stop paint_theme set_mood
lifx_cloud sunricher_dali
  scene sets light: *
litejet
  scene sets light switch: *
lutron lutron_caseta
  select harmless: led_state
  button unread: *
  control by name: *
  cover by class: *
  scene sets light switch cover fan: *
modern_forms
  service adjusts light: set_light_sleep_timer clear_light_sleep_timer
  service adjusts fan: set_fan_sleep_timer clear_fan_sleep_timer
upb
  service adjusts light: light_fade_start light_fade_stop light_blink
  service same as scene.turn_on: link_deactivate link_goto link_fade_start link_fade_stop link_blink
  scene sets light: *
yeelight
  service adjusts light: set_mode set_color_scene set_hsv_scene set_color_temp_scene set_color_flow_scene
    set_auto_delay_off_scene start_flow set_music_mode
`;
