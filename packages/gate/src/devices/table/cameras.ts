/** Cameras. One is blinded when it stops recording, or noticing or reporting people, vehicles or tampering. */
export const CAMERAS = `
agent_dvr
  service nothing: enable_alerts snapshot
  service adjusts camera: start_recording
  service blinds: stop_recording disable_alerts
amcrest
  service nothing: enable_audio disable_audio enable_motion_recording goto_preset set_color_bw start_tour stop_tour
    ptz_control
  service adjusts camera: enable_recording
  service blinds: disable_recording disable_motion_recording
  switch blinds when on: *
android_ip_webcam
  switch blinds when off: motion_detect video_recording
  switch blinds: ffc
  switch harmless: exposure_lock focus gps_active night_vision overlay torch whitebalance_lock
axis
  switch opens: *
  light harmless: *
blink
  service nothing: record trigger_camera save_recent_clips
  service same as camera.record: save_video
  switch blinds when off: camera_motion motion_enabled
bosch_smart_camera
  switch blinds when on: privacy_mode
  light harmless: camera_light
eufy_security
  service nothing: force_sync ptz ptz_360 ptz_down ptz_up ptz_right ptz_left preset_position calibrate
    generate_image start_p2p_livestream start_rtsp_livestream stop_p2p_livestream stop_rtsp_livestream quick_response
    chime reboot
  service disarms: alarm_off reset_alarm geofence schedule alarm_arm_custom1 alarm_arm_custom2 alarm_arm_custom3
  service blinds: snooze
  service unread: save_preset_position delete_preset_position trigger_camera_alarm_with_duration
    trigger_base_alarm_with_duration set_log_level
  service anything: send_message
  switch opens: door1Open door2Open
  switch blinds when off: enabled antitheftDetection motionDetection personDetection loiteringDetection rtspStream
    motionDetectionTypeHuman* motionDetectionTypeVehicle motionDetectionTypeAllOtherMotions notificationPerson
    notificationAllOtherMotion
  switch blinds when on: snooze snoozeMotion snoozeHomebase
  switch harmless: autoNightvision statusLed petDetection cryingDetection chimeIndoor motionTracking light
    lightSettingsEnable microphone speaker audioRecording motionDetectionTypePet notificationPet notificationCrying
    notificationAllSound
  select disarms: guardMode
  select,number blinds: powerWorkingMode motionDetectionType motionDetectionSensitivity
  select,number harmless: video*Quality rotationSpeed chimeHomebaseRingtoneVolume speakerVolume promptVolume nightvision
    lightSettings*
  button,select,number siren: reset_alarm alarmVolume alarmTone
  button harmless: *_livestream ptz_* calibrate
  control by name: *
ezviz
  service nothing: wake_device
  switch blinds when on: privacy sleep auto_sleep
  switch blinds when off: all_day_video_recording tamper_alarm
  switch harmless: status_light infrared_light audio motion_tracking flicker_light_on_movement
    pir_motion_activated_light follow_movement
  button harmless: ptz_up ptz_down ptz_left ptz_right
  select,number blinds: battery_camera_work_mode detection_sensibility
  light harmless: light
  siren,select siren: siren alarm_sound_mode
foscam
  service nothing: ptz ptz_preset
  switch blinds when on: sleep_switch
  switch blinds when off: human_detection car_detection
  switch,number siren: siren_alarm_switch device_volume
  switch harmless: flip_switch mirror_switch ir_switch white_light_switch turn_off_volume_switch turn_off_light_switch
    hdr_switch wdr_switch pet_detection
  number harmless: speak_volume
frigate
  service nothing: export_recording favorite_event ptz review_summarize
  service unread: create_event end_event
  switch harmless: improve_contrast ptz_autotracker object_descriptions review_descriptions audio
  switch blinds when off: detect motion recordings snapshots review_alerts review_detections enabled
  number,select blinds: contour_area threshold profile
harbor
  switch blinds when off: camera_on
  switch,select harmless: video_flip clock_display night_mode_preference
hikvisioncam
  switch blinds when off: *
imou
  switch blinds when on: close_camera
  switch blinds when off: motion_detect header_detect
  switch harmless: ab_alarm_sound audio_encode_control frame_reverse light linkage_white_light pet_detect play_sound
    smart_track white_light wide_dynamic
  switch by name: switch
  button harmless: class=restart ptz_up ptz_down ptz_left ptz_right
  button,siren,switch,select siren: mute siren linkage_siren device_volume
  select harmless: collection_point night_vision_mode
llmvision
  service nothing: get_events
  service adjusts calendar: stream_analyzer
  service unread: image_analyzer
  service anything: video_analyzer data_analyzer create_event
local_file
  service anything: update_file_path
motioneye
  service nothing: set_text_overlay snapshot
  service anything: action
  switch blinds when off: motion_detection video_streaming still_images movies upload_enabled
  switch harmless: text_overlay
onvif
  service nothing: ptz
  switch,button harmless: autofocus ir_lamp wiper reboot setsystemdatetime
qvr_pro
  service nothing: start_record
  service blinds: stop_record
reolink
  service nothing: ptz_move play_chime
  service same as camera.snapshot: snapshot_past
  switch blinds when on: privacy_mode privacy_mask privacy_mask_lens pir_reduce_alarm
  switch harmless: ir_lights record_audio auto_tracking auto_focus guard_return ptz_patrol pre_record
    doorbell_button_sound hardwired_chime_enabled led hdr
  switch blinds when off: record ftp_upload pir_enabled tamper_enabled rule email push_notifications manual_record
  siren,switch,number siren: siren siren_on_event pre_siren_on_event hub_ringtone_on_event alarm_volume
    volume+beside=siren
  select siren: hub_alarm_ringtone
  button harmless: ptz_* guard_go_to guard_set pre_siren sync_time class=restart
  select blinds: scene_mode work_mode_battery work_mode_powered
  select harmless: floodlight_mode floodlight_event_mode day_night_mode ptz_preset play_quick_reply_message
    auto_quick_reply_message hub_visitor_ringtone auto_track_method doorbell_led hdr exposure
    anti_flicker binning_mode *_frame_rate *_bit_rate *_encoding pre_record_fps post_rec_time packing_time *_tone
  number harmless: zoom focus floodlight_* ir_brightness volume volume_* message_volume silent_time
    audio_noise_reduction guard_return_time auto_quick_reply_time auto_track_* day_night_switch_threshold image_*
    pre_record_* ai_pet_* ai_animal_* ai_package_* cry_sensitivity
  number blinds: *_sensitivity *_delay pir_interval
  light,time harmless: floodlight status_led floodlight_schedule_*
ring
  switch blinds when off: motion_detection
  button unlocks: open_door
  switch,number,light harmless: in_home_chime volume doorbell_volume mic_volume voice_volume light
  siren siren: siren
skybell
  switch blinds when off: motion_sensor
  switch,light harmless: do_not_disturb do_not_ring light
synology_dsm
  service blinds: shutdown
  service nothing: reboot
  switch blinds when on: home_mode
  button blinds: shutdown
  button,select harmless: class=restart fan_speed_mode
tapo_control
  service unread: save_preset delete_preset
  switch blinds when on: privacy privacyzones
  switch blinds when off: recordtosdcard notifications
  select,number blinds: motiondetection* persondetection* vehicledetection* tamperdetection* glassbreakdetection
  button blinds: formatsdcard
  switch unread: automaticallyupgradefirmware
  control siren: manualalarmstop automaticalarm triggeralarmon* sirenvolume sirenduration sirentype
  control harmless: indicatorled autotrack flip* hdr richnotifications recordaudio microphone-* speaker-*
    lensdistortioncorrection* move* calibrate reboot synctime *patrolmode nightvision* lightfrequency spotlight*
    babycrydetection petdetection* barkdetection meowdetection quickresponse
  control by name: *
unifiprotect
  service nothing: add_doorbell_text remove_doorbell_text set_chime_paired_doorbells remove_privacy_zone ptz_goto_preset
  service anything: get_user_keyring_info trigger_alarm_webhook
  switch blinds when on: privacy_mode
  switch blinds when off: motion detections_motion detections_person detections_vehicle detections_license_plate
    detections_glass_break
  switch opens: relay_output
  switch anything: ssh_enabled
  switch unread: analytics_enabled insights_enabled
  switch harmless: status_light high_fps system_sounds overlay_show_* color_night_vision detections_animal
    detections_package detections_smoke detections_co_alarm detections_siren detections_baby_cry detections_speak
    detections_bark detections_car_alarm detections_car_horn tracking_person temperature_sensor humidity_sensor
    light_sensor alarm_sound_detection hdr_mode
  button blinds: unadopt_device
  button disarms: clear_tamper
  button unread: adopt_device
  button harmless: play_chime play_buzzer class=restart
  select blinds: recording_mode
  select disarms: nvr_arm_profile mount_type
  select harmless: ptz_patrol infrared_mode doorbell_text chime_type hdr_mode light_mode paired_camera liveview
  number harmless: wide_dynamic_range microphone_level system_sounds_volume doorbell_ring_volume zoom_level
    chime_duration infrared_custom_lux_trigger auto_shutoff_duration volume chime_ring_volume
    motion_sensitivity+beside=light
  number blinds: motion_sensitivity
  text harmless: doorbell
  light harmless: *
  siren siren: *
zoneminder
  service blinds: set_run_state
  switch blinds when off: *
`;
