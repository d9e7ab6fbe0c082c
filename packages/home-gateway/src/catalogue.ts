/** The plugins that an upstream can back: the capability that each needs, and its fixed tools. */
export const CATALOGUE = {
  'home-assistant-mcp': {
    capability: 'home-assistant-mcp-upstream',
    tools: ['ha_search_tools', 'ha_call_read_tool', 'ha_get_skill_guide', 'ha_call_write_tool', 'ha_call_delete_tool'],
  },
  proxmox: {
    capability: 'proxmox-upstream',
    tools: [
      'proxmox_list_containers',
      'proxmox_get_container_status',
      'proxmox_start_container',
      'proxmox_stop_container',
      'proxmox_restart_container',
    ],
  },
} as const;

export type UpstreamPlugin = keyof typeof CATALOGUE;
export type ToolOf<Plugin extends UpstreamPlugin> = (typeof CATALOGUE)[Plugin]['tools'][number];

/** Gives the capability of the target that lists this tool. Throws if none does. */
export type Serving<Plugin extends UpstreamPlugin, Capability> = (tool: ToolOf<Plugin>) => Capability;
