import { defineTool, type Tool, type ToolRisk } from '@three-ws/home-tools';
import * as z from 'zod';
import type { Serving, ToolOf } from '../catalogue';
import type { Proxmox } from './connection';
import { type Action, containerStatus, listContainers, NO_RIGHTS, operateContainer } from './containers';

const PAGE = 200;

export function proxmoxTools(serving: Serving<'proxmox', Proxmox>): Tool[] {
  const plugin = 'proxmox';
  const input = { vmid: z.int().min(1) };
  const operation = (name: ToolOf<'proxmox'>, risk: ToolRisk, action: Action, description: string) =>
    defineTool({
      name,
      plugin,
      risk,
      description: `${description} Waits for the outcome.`,
      input,
      run: ({ vmid }) => operateContainer(serving(name), vmid, action),
    });

  return [
    defineTool({
      name: 'proxmox_list_containers',
      plugin,
      risk: 'read',
      description: "Lists the Proxmox cluster's LXC containers: vmid, node, name and status.",
      input: { offset: z.int().min(0).optional() },
      async run({ offset = 0 }) {
        const all = await listContainers(serving('proxmox_list_containers'));
        const next = offset + PAGE;
        return {
          containers: all.slice(offset, next),
          total: all.length,
          ...(all.length > next && { next_offset: next }),
          ...(all.length === 0 && { note: NO_RIGHTS }),
        };
      },
    }),
    defineTool({
      name: 'proxmox_get_container_status',
      plugin,
      risk: 'read',
      description: "Gives one container's status, uptime (seconds), CPU load, and memory and disk use (bytes).",
      input,
      run: ({ vmid }) => containerStatus(serving('proxmox_get_container_status'), vmid),
    }),
    operation('proxmox_start_container', 'write', 'start', 'Starts a container.'),
    operation('proxmox_stop_container', 'destructive', 'shutdown', 'Shuts a container down cleanly.'),
    operation('proxmox_restart_container', 'destructive', 'reboot', 'Reboots a running container.'),
  ];
}
