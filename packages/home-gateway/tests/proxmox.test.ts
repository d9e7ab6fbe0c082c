import { describe, expect, it } from 'vitest';
import { inProcess } from './support/in-process';
import { certificate, localServer } from './support/local-server';
import { ALL_GRANTS, READ_GRANTS, target } from './support/settings';

const TOKEN = 'mcp@pve!home=5f0c1a52-hunter2-4c1d';
const UPID = 'UPID:pve1:0001:0002:0003:vzstart:101:mcp@pve!home:';

/** A stand-in that follows Proxmox VE's published API. No real cluster can run in these tests. */
async function cluster({
  secret = TOKEN,
  grants = ALL_GRANTS,
  exitstatus = 'OK',
  intercept = () => false,
  queuedFor = 0,
  headers = undefined,
} = {}) {
  const guests = [
    { type: 'lxc', vmid: 102, node: 'pve2', name: 'dns', status: 'running' },
    { type: 'qemu', vmid: 100, node: 'pve1', name: 'router', status: 'running' },
    { type: 'lxc', vmid: 101, node: 'pve1', name: 'media', status: 'stopped' },
  ];
  let polls = 0;
  let queued;
  const tls = await certificate();
  const server = await localServer((request, response) => {
    if (request.headers.authorization !== `PVEAPIToken=${TOKEN}`) return void response.writeHead(401).end();
    if (intercept(request, response)) return undefined;
    const path = decodeURIComponent(request.url);
    if (path === '/api2/json/cluster/resources?type=vm') return { data: guests };
    if (path.endsWith(`/tasks/${UPID}/status`))
      return { data: polls++ ? { status: 'stopped', exitstatus } : { status: 'running' } };
    const guest = guests.find(({ node, vmid }) => path.startsWith(`/api2/json/nodes/${node}/lxc/${vmid}/status/`));
    if (request.method === 'POST') {
      queued = { reads: queuedFor, status: path.endsWith('shutdown') ? 'stopped' : 'running' };
      return { data: UPID };
    }
    if (queued && queued.reads-- === 0) Object.assign(guest, { status: queued.status, uptime: 0 });
    return { data: { status: guest.status, uptime: guest.uptime ?? 500, mem: 64, ha: {} } };
  }, tls);
  const targets = [
    target('proxmox', {
      url: `${server.url}/#v1:0:18`,
      ca: 'pve.pem',
      allowInsecureHttp: false,
      headers: headers && 'proxy',
    }),
  ];
  const gateway = await inProcess({
    secret,
    grants,
    targets,
    files: { 'pve.pem': tls.cert, 'secrets/proxy': headers ?? '' },
  });
  const sent = (wanted) => server.requests.filter(({ method }) => method === wanted).map(({ url }) => url);
  return { ...gateway, sent, requests: server.requests };
}

describe('the Proxmox tools', () => {
  it('list containers, and no virtual machine', async () => {
    expect(await (await cluster()).call('proxmox_list_containers')).toEqual({
      ok: true,
      total: 2,
      containers: [
        { vmid: 101, node: 'pve1', name: 'media', status: 'stopped' },
        { vmid: 102, node: 'pve2', name: 'dns', status: 'running' },
      ],
    });
  });

  it("find a container's node by its id", async () => {
    const { call } = await cluster({ secret: `PVEAPIToken=${TOKEN}` });
    const status = await call('proxmox_get_container_status', { vmid: '102' });
    expect(status).toEqual({ ok: true, vmid: 102, node: 'pve2', name: 'dns', status: 'running', uptime: 500, mem: 64 });
    expect(await call('proxmox_get_container_status', { vmid: 100 })).toMatchObject({ error: 'not_found' });
  });

  it.each([
    ['proxmox_start_container', 101, 'pve1/lxc/101/status/start'],
    ['proxmox_stop_container', 102, 'pve2/lxc/102/status/shutdown'],
    ['proxmox_restart_container', 102, 'pve2/lxc/102/status/reboot'],
  ])('%s posts once, and waits for the task', async (tool, vmid, path) => {
    const { call, sent } = await cluster();
    expect(await call(tool, { vmid })).toMatchObject({ ok: true, vmid, outcome: 'done' });
    expect(sent('POST')).toEqual([`/api2/json/nodes/${path}`]);
  });

  it.each([
    ['proxmox_start_container', 101, 'running'],
    ['proxmox_stop_container', 102, 'stopped'],
    ['proxmox_restart_container', 102, 'running'],
  ])('%s is not done while the HA manager has only queued it', async (tool, vmid, status) => {
    const { call, sent } = await cluster({ queuedFor: 3 });
    expect(await call(tool, { vmid })).toMatchObject({ outcome: 'done', status });
    // One before the action, three while it is queued, and the one that shows it.
    expect(sent('GET').filter((url) => url.endsWith('/current'))).toHaveLength(5);
  });

  it('say which right the token lacks', async () => {
    const reason = 'Permission check failed (/vms/101, VM.PowerMgmt)';
    const { call } = await cluster({
      intercept: ({ method }, response) => method === 'POST' && response.writeHead(403, reason).end(),
    });
    expect(await call('proxmox_start_container', { vmid: 101 })).toMatchObject({
      error: 'auth',
      message: expect.stringContaining(reason),
    });
  });

  it("send a proxy's headers, and keep them out of results", async () => {
    const headers = 'CF-Access-Client-Id: abc.access\r\nCF-Access-Client-Secret: tangerine-4471\r\n';
    const { call, requests } = await cluster({ headers, exitstatus: 'saw tangerine-4471' });
    expect((await call('proxmox_start_container', { vmid: 101 })).message).toBe('The task failed: saw [redacted]');
    expect(new Set(requests.map((request) => request.headers['cf-access-client-secret']))).toEqual(
      new Set(['tangerine-4471']),
    );
  });

  it('leave alone a container that is already as asked', async () => {
    const { call, sent } = await cluster();
    expect(await call('proxmox_start_container', { vmid: 102 })).toMatchObject({ outcome: 'already' });
    expect(await call('proxmox_stop_container', { vmid: 101 })).toMatchObject({ outcome: 'already' });
    expect(sent('POST')).toEqual([]);
  });

  it('report a failed task, without the token', async () => {
    const { call } = await cluster({ exitstatus: `disk full for ${TOKEN}` });
    const message = 'The task failed: disk full for [redacted]';
    expect(await call('proxmox_start_container', { vmid: 101 })).toMatchObject({ ok: false, message });
  });

  it("give Proxmox's reason for turning an action down", async () => {
    const intercept = ({ method }, response) =>
      method === 'POST' && response.writeHead(500, 'CT is locked (backup)').end();
    const { call } = await cluster({ intercept });
    const message = 'Proxmox answered HTTP 500: CT is locked (backup)';
    expect(await call('proxmox_start_container', { vmid: 101 })).toMatchObject({ error: 'call_failed', message });
  });

  it('retry a cut read once, and a cut action never', async () => {
    let cuts = 1;
    const intercept = ({ method }, response) => (method === 'POST' || cuts-- > 0) && response.destroy();
    const { call, sent } = await cluster({ intercept });
    expect(await call('proxmox_list_containers')).toMatchObject({ total: 2 });
    expect(sent('GET')).toHaveLength(2);
    expect(await call('proxmox_restart_container', { vmid: 102 })).toMatchObject({ error: 'outcome_unknown' });
    expect(sent('POST')).toHaveLength(1);
  });

  it('do not call an accepted action failed when its task cannot be followed', async () => {
    const { call } = await cluster({ intercept: ({ url }, response) => url.includes('/tasks/') && response.destroy() });
    expect(await call('proxmox_start_container', { vmid: 101 })).toMatchObject({ ok: true, outcome: 'pending' });
  });

  it.each([
    ['mcp@pve!home=wrong', 'HTTP 401'],
    ['hunter2', 'USER@REALM!TOKENID=SECRET'],
  ])('are not ready with the token %s', async (secret, reason) => {
    const [first] = await (await cluster({ secret })).readiness();
    expect(first).toEqual({
      plugin: 'proxmox',
      target: 'proxmox',
      ready: false,
      detail: expect.stringContaining(reason),
    });
  });

  it('send nothing that the policy denies', async () => {
    const { call, sent } = await cluster({ grants: [...READ_GRANTS, 'proxmox.write'] });
    expect(await call('proxmox_stop_container', { vmid: 102 })).toMatchObject({ error: 'denied' });
    expect([...sent('GET'), ...sent('POST')]).toEqual([]);
  });
});
