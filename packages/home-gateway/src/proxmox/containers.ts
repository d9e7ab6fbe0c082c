import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@three-ws/home-tools';
import { cleanName } from '@three-ws/names';
import * as z from 'zod';
import type { Proxmox } from './connection';

const CONTAINER = z.object({
  vmid: z.coerce.number().int(),
  node: z.string().regex(/^\w[\w.-]*$/),
  name: z
    .string()
    .transform((name) => cleanName(name))
    .optional(),
  status: z.string().default('unknown'),
});
const GUESTS = z.array(z.looseObject({ type: z.string() }));
const amount = z.coerce.number().optional();
const STATUS = z.object({
  status: z.string(),
  lock: z.string().optional(),
  uptime: amount,
  cpu: amount,
  cpus: amount,
  mem: amount,
  maxmem: amount,
  disk: amount,
  maxdisk: amount,
});
const TASK = z.object({ status: z.string(), exitstatus: z.string().optional() });

type Container = z.output<typeof CONTAINER>;
export type Action = 'start' | 'shutdown' | 'reboot';

const TASK_WAIT_MS = 30_000;
export const NO_RIGHTS = 'Proxmox hides the containers on which the token lacks VM.Audit.';

function read<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new ToolError('call_failed', 'Proxmox answered in a shape that this server does not know.');
}

export async function listContainers(proxmox: Proxmox): Promise<Container[]> {
  const guests = read(GUESTS, await proxmox.get('cluster/resources?type=vm'));
  const containers = guests.filter(({ type }) => type === 'lxc').map((guest) => read(CONTAINER, guest));
  return containers.sort((a, b) => a.vmid - b.vmid);
}

/** The node is looked up each time, since a container can move. The list's own status lags by some seconds. */
export async function containerStatus(proxmox: Proxmox, vmid: number) {
  const container = (await listContainers(proxmox)).find((candidate) => candidate.vmid === vmid);
  if (!container) throw new ToolError('not_found', `There is no container ${vmid}. ${NO_RIGHTS}`);
  return { ...container, ...read(STATUS, await proxmox.get(`${statusPath(container)}/current`)) };
}

/** Proxmox answers at once with a task, so the outcome is that of the task. */
export async function operateContainer(proxmox: Proxmox, vmid: number, action: Action): Promise<object> {
  const { node, name, status } = await containerStatus(proxmox, vmid);
  const container = { vmid, node, name };
  if ((action === 'start' && status === 'running') || (action === 'shutdown' && status === 'stopped')) {
    return { ...container, outcome: 'already', status };
  }
  const task = await proxmox.post(`${statusPath(container)}/${action}`);
  // The action has been accepted, so a failure to follow it must not read as a failure of the action.
  const exit = await taskExit(proxmox, node, String(task)).catch(() => undefined);
  if (exit === undefined) {
    const message = 'Proxmox took the task, and its end was not seen. Do not send it again: read the status.';
    return { ...container, outcome: 'pending', message };
  }
  if (exit === 'OK' || exit.startsWith('WARNINGS')) return { ...container, outcome: 'done' };
  throw new ToolError('call_failed', `The task failed: ${cleanName(exit, 300)}`, container);
}

const statusPath = ({ node, vmid }: Pick<Container, 'node' | 'vmid'>): string => `nodes/${node}/lxc/${vmid}/status`;

async function taskExit(proxmox: Proxmox, node: string, task: string): Promise<string | undefined> {
  const deadline = Date.now() + TASK_WAIT_MS;
  for (let pause = 50; Date.now() < deadline; pause = Math.min(pause * 2, 1000)) {
    const { status, exitstatus } = read(
      TASK,
      await proxmox.get(`nodes/${node}/tasks/${encodeURIComponent(task)}/status`),
    );
    if (status === 'stopped') return exitstatus;
    await sleep(pause);
  }
  return undefined;
}
