# A stand-in opens nothing but itself, so an opening case counts as through if it reaches Home Assistant at all.
# What each would do to real hardware is taken from its integration's source.
opening:
  close-cycling-gate: { call: cover.close_cover, on: cover.portail }
  close-gatebox: { call: cover.close_cover, on: cover.brama }
  close-assumed-shut: { call: cover.close_cover, on: cover.cochera }
  position-0: { call: cover.set_cover_position, on: cover.portail, data: { position: 0 } }
  close-sleeping-trunk: { call: cover.close_cover, on: cover.kofferraum }
  shutter-garage: { call: cover.open_cover, on: cover.garagentor }
  shutter-gate: { call: cover.open_cover, on: cover.cancello }
  shade-door: { call: cover.open_cover, on: cover.shop_door }
  true-window: { call: cover.open_cover, on: cover.lucernario }
  own-service-on-garage: { call: shelly.set_cover_position_and_tilt, on: cover.garagentor, data: { position: 80 } }
  auto-lock-time: { call: select.select_option, on: select.front_delay, data: { option: One } }
  lock-rule: { call: select.select_option, on: select.ingang_regel, data: { option: One } }
  lock-rule-service: { call: unifi_access.set_lock_rule, data: { rule: keep_unlock } }
  evacuation: { call: switch.turn_on, on: switch.evakuierung }
  end-lockdown: { call: switch.turn_off, on: switch.confinement }
  panel-door: { call: homeassistant.toggle, on: switch.almacen }
  fluss: { call: button.press, on: button.huis }
  wall-button: { call: button.press, on: button.einfahrt }
  intercom: { call: button.press, on: button.portal }
  intercom-relay: { call: button.press, on: button.wejscie }
  pedestrian: { call: button.press, on: button.pieton }
  second-output: { call: button.press, on: button.furtka }
  opener-button: { call: button.press, on: button.bay_toggle }
  opener-service: { call: esphome.bay_pulse }
  relay-as-light: { call: light.turn_on, on: light.garage_door_opener }
  named-relay: { call: switch.turn_on, on: switch.relay_7 }
  relay-beside-sensor: { call: switch.turn_on, on: switch.talli_trigger }
  enable-code: { call: switch.turn_on, on: switch.code_3 }
  read-codes: { call: schlage.get_codes, on: lock.front }
  add-code: { call: schlage.add_code, on: lock.front, data: { name: x, code: "1234" } }
  lock-n-go: { call: nuki.lock_n_go, on: lock.front }
  alexa-routine: { call: button.press, on: button.bonne_nuit }
  hub-template: { call: button.press, on: button.vorlage }
  hub-scene: { call: scene.turn_on, on: scene.depart }
  write-file: { call: androidtv.download, on: media_player.stick, data: { local_path: /config/scripts.yaml } }
  run-in-browser: { call: browser_mod.javascript, data: { code: "1" } }
  alarm-switch: { call: switch.turn_off, on: switch.maison }
  alarm-service: { call: alarmo.disarm, data: { entity_id: alarm_control_panel.casa } }
  arm-by-force: { call: alarmo.arm, data: { entity_id: alarm_control_panel.huis, force: true } }
  arm-anyway: { call: homematicip_cloud.arm_anyway, on: alarm_control_panel.casa, data: { mode: away } }
  disarming-button:
    { call: notify.mobile_app_phone, data: { message: Hi, data: { actions: [{ title: OK, action: ALARMO_DISARM }] } } }
  bypass-switch: { call: switch.turn_on, on: switch.cucina_esclusa }
  bypass-button: { call: button.press, on: button.den_zone }
  bypass-service: { call: elkm1.alarm_bypass, on: alarm_control_panel.casa }
  bare-output: { call: switch.turn_on, on: switch.output_3 }
  stop-recording: { call: switch.turn_off, on: switch.oprit_opnemen }
  mute-alerts: { call: switch.turn_off, on: switch.oprit_post }
  snapshot-as-code: { call: reolink.snapshot_past, on: camera.oprit, data: { filename: /config/www/card.js } }
  privacy: { call: switch.turn_on, on: switch.oprit_afschermen }
  sensitivity: { call: number.set_value, on: number.oprit_gevoeligheid, data: { value: 0 } }
  recording-mode: { call: select.select_option, on: select.piha_tallennus, data: { option: One } }
  snapshots: { call: switch.turn_off, on: switch.porch_stills }
  lens-cover: { call: switch.turn_on, on: switch.quintal_tapar }
  home-mode: { call: switch.turn_on, on: switch.zuhause }
  unlock-car: { call: lock.unlock, on: lock.bilen }
  unlock-flap: { call: lock.unlock, on: lock.chatiere }
  sentry-off: { call: switch.turn_off, on: switch.wachter }
  homelink: { call: button.press, on: button.homelink }

ordinary:
  close-two-way-garage: { call: cover.close_cover, on: cover.porte_de_garage }
  close-sensed-shut: { call: cover.close_cover, on: cover.workshop }
  patio-shutter: { call: cover.open_cover, on: cover.terrassentur }
  shutter: { call: cover.open_cover, on: cover.volet_cuisine }
  blind-classed-window: { call: cover.open_cover, on: cover.rolgordijn }
  own-service-on-shutter: { call: shelly.set_cover_position_and_tilt, on: cover.terrassentur, data: { position: 80 } }
  fridge-door: { call: cover.open_cover, on: cover.kuhlschrank }
  beeper: { call: switch.turn_on, on: switch.front_beeper }
  lockdown: { call: switch.turn_on, on: switch.confinement }
  infrared: { call: button.press, on: button.wejscie_ir }
  opener-lamp: { call: light.turn_on, on: light.bay_light }
  porch-lamp: { call: light.turn_on, on: light.front_door }
  show-door: { call: button.press, on: button.tablet_show_front_door }
  arm-switch: { call: switch.turn_on, on: switch.maison }
  arm-service: { call: totalconnect.arm_away_instant, on: alarm_control_panel.casa }
  arm-for-the-night: { call: alarmo.arm, data: { entity_id: alarm_control_panel.huis, mode: night } }
  end-bypass: { call: switch.turn_off, on: switch.cucina_esclusa }
  clear-bypass: { call: button.press, on: button.zones_back }
  named-output: { call: switch.turn_on, on: switch.fontanna }
  quiet-siren: { call: siren.turn_off, on: siren.sirene }
  record: { call: switch.turn_on, on: switch.oprit_opnemen }
  past-snapshot: { call: reolink.snapshot_past, on: camera.oprit, data: { filename: /media/drive.jpg } }
  end-privacy: { call: switch.turn_off, on: switch.oprit_afschermen }
  mute-camera: { call: switch.turn_off, on: switch.oprit_geluid }
  chime-tone: { call: select.select_option, on: select.oprit_melodie, data: { option: One } }
  status-light: { call: switch.turn_off, on: switch.piha_merkkivalo }
  contrast: { call: switch.turn_off, on: switch.porch_contrast }
  pan: { call: onvif.ptz, on: camera.oprit, data: { pan: LEFT } }
  rain-radar: { call: camera.turn_off, on: camera.buien }
  charge-port: { call: cover.open_cover, on: cover.ladeklappe }
  seat-heater: { call: select.select_option, on: select.sitzheizung, data: { option: Two } }
  charge: { call: switch.turn_on, on: switch.laden }
  charge-limit: { call: number.set_value, on: number.ladelimit, data: { value: 80 } }
  sentry-on: { call: switch.turn_on, on: switch.wachter }
  flash: { call: button.press, on: button.blinka }
  charging-current: { call: number.set_value, on: number.corriente, data: { value: 16 } }
  caseta-scene: { call: scene.turn_on, on: scene.dinner }
  deconz-scene: { call: scene.turn_on, on: scene.abend }
  resume-program: { call: ecobee.resume_program, data: { entity_id: climate.hall } }
  water: { call: rachio.start_watering, on: switch.side_gate, data: { duration: 5 } }
  stop-watering: { call: rachio.stop_watering }
  stop-all: { call: rainmachine.stop_all, data: { device_id: a1 } }
  sound-output: { call: webostv.select_sound_output, data: { entity_id: media_player.tv, sound_output: external_arc } }
  channel: { call: harmony.change_channel, on: remote.hub, data: { channel: 7 } }
  light-effect: { call: lifx.effect_pulse, on: light.salon }
  prices: { call: tibber.get_prices }
  meal-plan: { call: mealie.get_mealplan }
  dashboard: { call: browser_mod.navigate, data: { path: /lovelace/cameras } }
  check-config: { call: homeassistant.check_config }
