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

const WAIT_MS = 30_000;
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

/** Proxmox answers at once with a task. Its HA manager ends that task when it has only queued the action. */
export async function operateContainer(proxmox: Proxmox, vmid: number, action: Action): Promise<object> {
  const before = await containerStatus(proxmox, vmid);
  const container = { vmid, node: before.node, name: before.name };
  const wanted = action === 'shutdown' ? 'stopped' : 'running';
  if (action !== 'reboot' && before.status === wanted) return { ...container, outcome: 'already', status: wanted };

  const sentAt = Date.now();
  const task = encodeURIComponent(String(await proxmox.post(`${statusPath(container)}/${action}`)));
  const exit = await poll(sentAt + WAIT_MS, async () => {
    const { status, exitstatus } = read(TASK, await proxmox.get(`nodes/${container.node}/tasks/${task}/status`));
    return status === 'stopped' ? exitstatus : undefined;
  });
  if (exit !== undefined && exit !== 'OK' && !exit.startsWith('WARNINGS')) {
    throw new ToolError('call_failed', `The task failed: ${cleanName(exit, 300)}`, container);
  }
  const after =
    exit &&
    (await poll(sentAt + WAIT_MS, async () => {
      const now = await containerStatus(proxmox, vmid);
      const startedSince = (now.uptime ?? 0) <= (Date.now() - sentAt) / 1000 + 1;
      return now.status === wanted && (action !== 'reboot' || startedSince) ? now : undefined;
    }));
  if (after) return { ...container, node: after.node, outcome: 'done', status: wanted };
  const message = 'Proxmox took the action, and its effect was not seen yet. Do not send it again: read the status.';
  return { ...container, outcome: 'pending', message };
}

const statusPath = ({ node, vmid }: Pick<Container, 'node' | 'vmid'>): string => `nodes/${node}/lxc/${vmid}/status`;

/** Undefined if nothing was found in time. The action has been accepted, so a failure to follow it is not its failure. */
async function poll<Found>(deadline: number, look: () => Promise<Found | undefined>): Promise<Found | undefined> {
  try {
    for (let pause = 50; ; pause = Math.min(pause * 2, 1000)) {
      const found = await look();
      if (found !== undefined || Date.now() >= deadline) return found;
      await sleep(pause);
    }
  } catch {
    return undefined;
  }
}
