/** Players, speakers, televisions and media libraries. */
export const MEDIA = `
alexa_devices
  service nothing: send_sound send_info_skill
  service anything: send_text_command
  button harmless: class=restart
  button anything: *
  switch harmless: announcements aqm_led communications do_not_disturb
  control by name: *
alexa_media
  service adjusts media_player: restore_volume update_last_called
  service unread: get_history_records force_logout enable_network_discovery
androidtv
  service anything: adb_command download upload
  service nothing: learn_sendevent
apple_tv
  service nothing: set_keyboard_text append_keyboard_text clear_keyboard_text
bang_olufsen
  service adjusts media_player: beolink_allstandby beolink_expand beolink_join beolink_leave beolink_unexpand
blackbird
  service adjusts media_player: set_all_zones
cast
  service adjusts media_player: show_lovelace_view
channels
  service adjusts media_player: seek_forward seek_backward seek_by
chime_tts
  service nothing: clear_cache
  service unread: replay
  service anything: say say_url
collection_image
  service adjusts image: shuffle select_first select_last select_next select_previous select_image
denonavr
  service adjusts media_player: set_dynamic_eq update_audyssey
  service unread: get_command
epson
  service adjusts media_player: select_cmode
google_assistant_sdk
  service anything: send_text_command
harmony
  service adjusts remote: sync change_channel
hdmi_cec
  service adjusts media_player switch: power_on select_device standby update volume
  service unread: send_command
heos
  service nothing: get_queue
  service adjusts media_player: remove_from_queue move_queue_item group_volume_set group_volume_down group_volume_up
jellyfin
  service adjusts media_player: play_media_shuffle
kef
  service adjusts media_player: update_dsp set_mode set_desk_db set_wall_db set_treble_db set_high_hz set_low_hz
    set_sub_db
kodi
  service adjusts media_player: add_to_playlist
  service anything: call_method
linkplay
  service adjusts media_player: play_preset
media_extractor
  service same as media_player.play_media: play_media
  service unread: extract_media_url
monoprice snapcast
  service adjusts media_player: snapshot restore set_latency
music_assistant
  service nothing: get_queue search get_library
  service adjusts media_player: play_media play_announcement transfer_queue
nintendo_parental_controls
  service nothing: player_usage_report device_usage_report
  service adjusts sensor: add_bonus_time update_daily_restrictions
  service unread: update_pin_code
nzbget
  service adjusts sensor switch: pause resume set_speed
ombi
  service nothing: submit_movie_request submit_tv_request submit_music_request
openhome
  service adjusts media_player: invoke_pin
overseerr
  service nothing: get_requests search_media request_media
plex
  service nothing: refresh_library
ps4
  service adjusts media_player: send_command
qbittorrent
  service nothing: get_torrents get_all_torrents
radarr
  service nothing: get_movies get_queue
roku
  service adjusts media_player: search
roon
  service adjusts media_player: transfer
sonarr
  service nothing: get_series get_queue get_diskspace get_upcoming get_wanted get_episodes
songpal
  service adjusts media_player: set_sound_setting
sonos
  service nothing: get_queue
  service adjusts media_player: snapshot restore set_sleep_timer clear_sleep_timer play_queue remove_from_queue
    update_alarm
soundtouch
  service adjusts media_player: play_everywhere create_zone add_zone_slave remove_zone_slave
spotcast
  service unread: start
squeezebox
  service unread: call_method call_query
transmission
  service nothing: get_torrents
  service adjusts sensor: start_torrent stop_torrent
  service unread: remove_torrent
  service anything: add_torrent
vizio
  service adjusts media_player: send_text update_setting
webostv
  service adjusts media_player: button select_sound_output
  service unread: command
yamaha
  service adjusts media_player: enable_output menu_cursor select_scene
`;
