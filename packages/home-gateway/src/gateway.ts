import type { Policy, Tool } from '@three-ws/home-tools';
import { parsePath, type SettingsReader } from '@three-ws/settings';
import type { UpstreamPlugin } from './catalogue';
import type { Readiness } from './readiness';
import { systemStatus } from './system-status';

export interface GatewayOptions {
  /** Mistakes in `upstreams.json` are reported to it, and then no target is served. */
  readonly settings: SettingsReader;
  readonly policy: Policy;
  readonly version: string;
}

export interface Gateway {
  /** Whether `HOMELAB_MCP_UPSTREAM_CONFIG` is set. */
  readonly hasUpstreams: boolean;
  /** Stateless, so every session can share them. Policy decides which are listed. */
  readonly tools: readonly Tool[];
  /** Connects to each target afresh. Never rejects. */
  readiness(): Promise<Readiness[]>;
}

const CONFIG = 'HOMELAB_MCP_UPSTREAM_CONFIG';
const PLUGINS: readonly UpstreamPlugin[] = ['home-assistant-mcp', 'proxmox'];

/** No upstream is dialled before its first use, and none keeps the process alive, so there is nothing to close. */
export async function openGateway({ settings, policy, version }: GatewayOptions): Promise<Gateway> {
  const hasUpstreams = settings.has(CONFIG);
  const granted = PLUGINS.filter((plugin) => [...policy].some((grant) => grant.startsWith(`${plugin}.`)));
  const plugins = hasUpstreams || granted.length > 0 ? await loadPlugins(settings, version) : undefined;

  async function readiness(): Promise<Readiness[]> {
    const probed = (await plugins?.readiness()) ?? [];
    const unserved = granted.filter((plugin) => !probed.some((entry) => entry.plugin === plugin));
    const detail = `It is granted, but no target in the file that ${CONFIG} names serves it.`;
    return [...probed, ...unserved.map((plugin) => ({ plugin, ready: false, detail }))];
  }
  return { hasUpstreams, tools: [systemStatus(version, readiness), ...(plugins?.tools ?? [])], readiness };
}

/** Most servers have no upstream, and should not pay for loading an MCP client when they start. */
async function loadPlugins(settings: SettingsReader, version: string) {
  const { mountPlugins, readTargets } = await import('./plugins');
  const targets = settings.optional(CONFIG, (path) => readTargets(parsePath(path))) ?? [];
  return mountPlugins(targets, settings.optional('CREDENTIALS_DIRECTORY', parsePath), version);
}
