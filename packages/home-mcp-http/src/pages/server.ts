import { setTimeout as sleep } from 'node:timers/promises';
import type { Readiness } from '@three-ws/home-gateway';
import { html } from 'hono/html';
import { version } from '../../package.json';
import { PAGES } from '../core';
import type { Services } from '../services';
import { isRunning, listReplicas } from '../storage/presence';
import { storageUsage } from '../storage/usage';
import { SECOND } from '../time';
import { plainForm } from './forms';
import type { Page } from './layout';
import { button, mark, named, pill, rows, section, when } from './parts';
import { forOperator } from './people';
import type { Site, Visit } from './site';

/** An upstream that hangs must not hold up the page. Its test waits for as long as it takes. */
const GLANCE_MS = 2 * SECOND;

/** What the operator needs to know of the server. Nothing here is a credential, or an address that could hold one. */
export function addServerPage(site: Site, services: Services): void {
  const { upstreamReadiness } = services;
  site.plainForm('/server', {
    show: forOperator(async (visit) =>
      serverPage(
        services,
        visit,
        await Promise.race([upstreamReadiness(), sleep(GLANCE_MS, undefined, { ref: false })]),
      ),
    ),
    submit: forOperator(async (visit) => serverPage(services, visit, await upstreamReadiness())),
  });
}

async function serverPage(services: Services, { visitor }: Visit, upstreams: Readiness[] | undefined): Promise<Page> {
  const replicas = (await listReplicas(services.db)).filter(isRunning).map((replica) => ({
    title: named(replica.address),
    detail: html`Version ${replica.version}, started ${when(replica.started_at)}`,
  }));
  return {
    title: 'Server',
    tab: 'Account',
    wide: true,
    body: [
      html`<div><h1>Server</h1><p class="quiet">Version ${version} on Node ${process.versions.node}, at ${services.publicUrl}</p></div>`,
      section('Storage', await storageRows(services), button(`${PAGES}/server/backup`, 'Back up')),
      section('Policy', policyRows(services)),
      section('Plugins', pluginRows(upstreams), plainForm(visitor, { submit: 'Test connections' })),
      section('Running', rows(replicas)),
    ],
  };
}

const readinessPill = (ready: boolean) => (ready ? pill('Ready', 'good') : pill('Not ready', 'bad'));

const inUnits = (bytes: number) => (bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);

async function storageRows(services: Services) {
  const { databaseUrl, dataDir, secretKey, auditFile } = services.settings;
  const [fault, { used, free }] = await Promise.all([services.presence.renew(), storageUsage(services)]);
  return rows([
    {
      title: databaseUrl ? 'PostgreSQL' : 'Embedded database',
      detail:
        fault ?? (free === undefined ? inUnits(used) : `${inUnits(used)} in ${dataDir}, with ${inUnits(free)} free`),
      end: readinessPill(!fault),
    },
    { title: 'Key', detail: secretKey ? 'From HOME_SECRET_KEY' : `In secret.key, in ${dataDir}` },
    { title: 'Audit', detail: auditFile ? `Appended to ${auditFile}` : "In the server's log" },
  ]);
}

function policyRows({ policy, settings: { policyFile } }: Services) {
  const source = policyFile ? `From ${policyFile}, as it was when the server started.` : 'The default.';
  return [
    html`<p class="quiet">${source} No assistant gets more than this, and every one can lock up.</p>`,
    rows(
      [...policy].map((grant) => ({ symbol: mark('tick', 'good'), title: grant })),
      'Nothing is granted.',
    ),
  ];
}

function pluginRows(upstreams: Readiness[] | undefined) {
  const home = {
    title: 'home',
    href: PAGES,
    detail: "Built in. Each house's page shows its connection.",
    end: readinessPill(true),
  };
  const others = upstreams?.map(({ plugin, target, ready, detail }) => ({
    title: target ? html`${plugin}: ${named(target)}` : plugin,
    detail: ready ? html`Answered ${when(Date.now())}` : detail,
    end: readinessPill(ready),
  })) ?? [
    {
      title: 'Upstreams',
      detail: 'One is slow to answer. Test the connections to wait for it.',
      end: pill('Slow', 'warn'),
    },
  ];
  return rows([home, ...others]);
}
