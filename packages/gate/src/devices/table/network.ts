/** Routers, servers and computers. */
export const NETWORK = `
adguard
  service nothing: refresh
  service adjusts switch: pause_protection
  service unread: add_url remove_url enable_url disable_url
browser
  service unread: browse_url
cloudflare route53
  service nothing: update_records
downloader
  service anything: download_file
duckdns
  service unread: set_txt
fritz
  service unread: set_guest_wifi_password dial
huawei_lte
  service unread: resume_integration suspend_integration
iperf3
  service adjusts sensor: speedtest
netgear_lte
  service unread: delete_sms set_option connect_lte disconnect_lte
pi_hole
  service adjusts switch: disable
portainer
  service unread: prune_images prune_build_cache recreate_container
system_bridge
  service nothing: get_process_by_id get_processes_by_name dismiss_message
  service unread: power_command
  service anything: open_path open_url send_keypress send_text send_message
  binary_sensor appliance: *
tplink_omada
  service unread: reconnect_client set_client_name
unifi
  service unread: reconnect_client remove_clients
wake_on_lan
  service nothing: send_magic_packet
`;
