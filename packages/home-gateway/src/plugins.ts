import { type Tool, ToolError } from '@three-ws/home-tools';
import type { UpstreamPlugin } from './catalogue';
import { haMcpCapability } from './ha-mcp/connection';
import { haMcpTools } from './ha-mcp/tools';
import { proxmoxCapability } from './proxmox/connection';
import { proxmoxTools } from './proxmox/tools';
import { probe, type Readiness } from './readiness';
import type { Target } from './upstreams/targets';

export { readTargets } from './upstreams/targets';

interface Plugins {
  readonly tools: readonly Tool[];
  readiness(): Promise<Readiness[]>;
}

/** Gives each plugin the capabilities of the targets that list it, and nothing else. Connects to none. */
export function mountPlugins(targets: readonly Target[], credentials: string | undefined, version: string): Plugins {
  const haMcp = backed('home-assistant-mcp', targets, (target) => haMcpCapability(target, credentials, version));
  const proxmox = backed('proxmox', targets, (target) => proxmoxCapability(target, credentials));
  return {
    tools: [...haMcpTools(haMcp.serving), ...proxmoxTools(proxmox.serving)],
    readiness: () => Promise.all([...haMcp.probes(), ...proxmox.probes()]),
  };
}

function backed<Capability extends { probe(): Promise<void> }>(
  plugin: UpstreamPlugin,
  targets: readonly Target[],
  build: (target: Target) => Capability,
) {
  const backers = targets
    .filter((target) => target.plugin === plugin && target.tools.length > 0)
    .map((target) => ({ target, capability: build(target) }));
  return {
    serving(tool: string): Capability {
      const backer = backers.find(({ target }) => target.tools.includes(tool));
      if (backer) return backer.capability;
      const remedy = 'The owner can list it in the upstreams.json that HOMELAB_MCP_UPSTREAM_CONFIG names.';
      throw new ToolError('not_configured', `No target serves ${tool}. ${remedy}`);
    },
    probes: () => backers.map(({ target, capability }) => probe({ plugin, target: target.id }, capability.probe)),
  };
}
