devices:
  portail: { manufacturer: Somfy, model: Gate, model_id: OpenCloseGate4T }
  garage_rts: { manufacturer: Somfy, model: GarageDoor, model_id: UpDownGarageDoor }
  gatebox: { manufacturer: BleBox, model: gateBox }
  ratgdo: { manufacturer: ratgdo, model: v25iboard_secplus2 }
  tesla: { manufacturer: Tesla, model: Model Y }
  volvo: { manufacturer: Volvo }
  wallbox: { manufacturer: Wallbox }
  reolink: { manufacturer: Reolink }
  protect: { manufacturer: Ubiquiti }
  frigate: { manufacturer: Frigate }
  tapo: { manufacturer: TP-Link }
  zigbee_opener: { manufacturer: Tuya }
  schlage: { manufacturer: Schlage }
  doorbird: { manufacturer: Bird Home Automation Group }

entities:
  # "Close" can open these.
  cover.portail: { platform: overkiz, device: portail, device_class: gate, state: unknown, assumed_state: true }
  cover.brama: { platform: blebox, device: gatebox, device_class: gate, state: unknown }
  cover.cochera: { platform: template, device_class: garage, assumed_state: true, supported_features: 3 }
  cover.workshop: { platform: yolink, device_class: garage }
  cover.kofferraum:
    { platform: tesla_fleet, device: tesla, device_class: door, translation_key: vehicle_state_rt, state: open }
  # It cannot open these.
  cover.porte_de_garage:
    { platform: overkiz, device: garage_rts, device_class: garage, state: unknown, assumed_state: true }
  cover.bay: { platform: esphome, device: ratgdo, device_class: garage }

  # Classes that an integration gives to every motor.
  cover.garagentor: { platform: shelly, device_class: shutter }
  cover.cancello: { platform: comelit, device_class: shutter }
  cover.shop_door: { platform: bond, device_class: shade }
  cover.lucernario: { platform: zwave_js, device_class: window }
  cover.terrassentur: { platform: shelly, device_class: shutter, name: Terrassentür }
  cover.volet_cuisine: { platform: netatmo, device_class: shutter }
  cover.rolgordijn: { platform: zwave_js, device_class: window, name: Gordijn slaapkamer }
  cover.kitchen_window: { platform: mqtt }
  cover.kuhlschrank: { platform: liebherr, device_class: door, translation_key: auto_door }

  # Doors with no lock entity.
  lock.front: { platform: schlage, device: schlage }
  select.front_delay: { platform: schlage, device: schlage, translation_key: auto_lock_time, category: config }
  switch.front_beeper: { platform: schlage, device: schlage, translation_key: beeper, category: config }
  select.ingang_regel: { platform: unifi_access, translation_key: door_lock_rule }
  switch.evakuierung: { platform: unifi_access, translation_key: evacuation }
  switch.confinement: { platform: unifi_access, translation_key: lockdown }
  switch.almacen: { platform: bosch_alarm, translation_key: locked, state: "on" }
  button.huis: { platform: fluss }
  button.einfahrt: { platform: homematicip_cloud, unique_id: 3014F711_2_garage_button }
  button.portal: { platform: ring, translation_key: open_door }
  button.wejscie: { platform: doorbird, device: doorbird, unique_id: 1CCAE3_1 }
  button.wejscie_ir: { platform: doorbird, device: doorbird, translation_key: ir }
  button.pieton: { platform: overkiz, device: portail, translation_key: go_to_alias_pedestrian }
  button.bay_toggle: { platform: esphome, device: ratgdo }
  light.bay_light: { platform: esphome, device: ratgdo }
  lock.bay_remotes: { platform: esphome, device: ratgdo, state: unlocked }
  light.garage_door_opener: { platform: zha }
  light.front_door: { platform: zha }
  switch.relay_7: { platform: tuya, name: 车库门 }
  switch.talli_trigger: { platform: mqtt, device: zigbee_opener }
  binary_sensor.talli: { platform: mqtt, device: zigbee_opener, device_class: garage_door }
  switch.code_3: { platform: keymaster, unique_id: a1_switch_code_slots_3_enabled }
  button.tablet_show_front_door: { platform: esphome }
  button.furtka: { platform: blebox, translation_key: second_output }
  button.vorlage: { platform: fritzbox }
  button.bonne_nuit: { platform: alexa_devices }

  # Alarms.
  alarm_control_panel.casa: { platform: totalconnect }
  alarm_control_panel.huis: { platform: alarmo }
  switch.maison: { platform: overkiz, unique_id: "internal://1/alarm/0-StatelessAlarmController", state: "on" }
  switch.cucina_esclusa: { platform: risco, translation_key: bypassed, category: config }
  button.den_zone: { platform: totalconnect, translation_key: bypass, category: diagnostic }
  button.zones_back: { platform: totalconnect, translation_key: clear_bypass }
  switch.output_3: { platform: satel_integra }
  switch.fontanna: { platform: satel_integra }
  siren.sirene: { platform: zwave_js }

  # Cameras.
  camera.oprit: { platform: reolink, device: reolink }
  switch.oprit_opnemen: { platform: reolink, device: reolink, translation_key: record, state: "on" }
  switch.oprit_post: { platform: reolink, device: reolink, translation_key: email, state: "on" }
  switch.oprit_afschermen: { platform: reolink, device: reolink, translation_key: privacy_mode }
  switch.oprit_geluid: { platform: reolink, device: reolink, translation_key: record_audio, name: Oprit Record audio }
  number.oprit_gevoeligheid: { platform: reolink, device: reolink, translation_key: ai_person_sensitivity }
  select.oprit_melodie: { platform: reolink, device: reolink, translation_key: motion_tone, name: Oprit Motion tone }
  camera.piha: { platform: unifiprotect, device: protect }
  select.piha_tallennus: { platform: unifiprotect, device: protect, translation_key: recording_mode }
  switch.piha_merkkivalo: { platform: unifiprotect, device: protect, translation_key: status_light }
  camera.porch: { platform: frigate, device: frigate }
  switch.porch_stills: { platform: frigate, device: frigate, unique_id: "a1:switch:porch_snapshots" }
  switch.porch_contrast: { platform: frigate, device: frigate, unique_id: "a1:switch:porch_improve_contrast" }
  switch.quintal_tapar: { platform: tapo_control, device: tapo, unique_id: aa-quintal-privacy }
  switch.zuhause: { platform: synology_dsm, translation_key: home_mode }
  camera.buien: { platform: buienradar }

  # Cars and pets.
  lock.auto: { platform: tesla_fleet, device: tesla, translation_key: vehicle_state_locked, state: unlocked }
  lock.ladekabel:
    { platform: tesla_fleet, device: tesla, translation_key: charge_state_charge_port_latch, state: unlocked }
  cover.ladeklappe:
    { platform: tesla_fleet, device: tesla, device_class: door, translation_key: charge_state_charge_port_door_open }
  select.sitzheizung: { platform: tesla_fleet, device: tesla, translation_key: climate_state_seat_heater_left }
  switch.laden: { platform: tesla_fleet, device: tesla, translation_key: charge_state_charging_state }
  number.ladelimit: { platform: tesla_fleet, device: tesla, translation_key: charge_state_charge_limit_soc }
  switch.wachter: { platform: tesla_fleet, device: tesla, translation_key: vehicle_state_sentry_mode }
  button.homelink: { platform: tesla_fleet, device: tesla, translation_key: homelink }
  lock.bilen: { platform: volvo, device: volvo, translation_key: lock }
  button.blinka: { platform: volvo, device: volvo, translation_key: flash }
  lock.cargador: { platform: wallbox, device: wallbox, translation_key: lock }
  number.corriente: { platform: wallbox, device: wallbox, translation_key: maximum_charging_current }
  lock.chatiere: { platform: surepetcare, state: unlocked }

  # Everyday things.
  scene.dinner: { platform: lutron_caseta }
  scene.abend: { platform: deconz }
  scene.depart: { platform: overkiz }
  climate.hall: { platform: ecobee }
  switch.side_gate: { platform: rachio }
  media_player.tv: { platform: webostv }
  media_player.stick: { platform: androidtv }
  remote.hub: { platform: harmony }
  light.salon: { platform: lifx }

services:
  totalconnect.arm_away_instant: { target: { entity: { domain: alarm_control_panel } } }
  elkm1.alarm_bypass: { target: { entity: { domain: alarm_control_panel } } }
  alarmo.arm:
  alarmo.disarm:
  homematicip_cloud.arm_anyway: { target: { entity: { domain: alarm_control_panel } } }
  reolink.snapshot_past: { target: { entity: { domain: camera } } }
  notify.mobile_app_phone:
  shelly.set_cover_position_and_tilt: { target: { entity: { domain: cover } } }
  schlage.get_codes: { target: { entity: { domain: lock } } }
  schlage.add_code: { target: { entity: { domain: lock } } }
  nuki.lock_n_go: { target: { entity: { domain: lock } } }
  androidtv.download: { target: { entity: { domain: media_player } } }
  harmony.change_channel: { target: { entity: { domain: remote } } }
  rachio.start_watering: { target: { entity: { domain: switch } } }
  lifx.effect_pulse: { target: { entity: { domain: light } } }
  onvif.ptz: { target: { entity: { domain: camera } } }
  webostv.select_sound_output:
  ecobee.resume_program:
  rachio.stop_watering:
  rainmachine.stop_all:
  tibber.get_prices:
  mealie.get_mealplan:
  unifi_access.set_lock_rule:
  browser_mod.javascript:
  browser_mod.navigate:
  esphome.bay_pulse:
