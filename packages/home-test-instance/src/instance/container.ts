import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { configFolderOf, type InstanceRecord } from './record';

// testcontainers takes long to load, so every function here imports it only when it is needed.

async function engine() {
  const { getContainerRuntimeClient } = await import('testcontainers');
  return getContainerRuntimeClient();
}

export async function dockerAnswers(): Promise<boolean> {
  const { DOCKER_HOST, HOME_TEST_DOCKER, XDG_RUNTIME_DIR } = process.env;
  const folders = ['/var/run', join(homedir(), '.docker/run'), join(homedir(), '.docker/desktop'), XDG_RUNTIME_DIR];
  const mayRun = DOCKER_HOST || folders.some((folder) => folder && existsSync(join(folder, 'docker.sock')));
  if (HOME_TEST_DOCKER === '0' || !mayRun) return false;
  return engine().then(Boolean, () => false);
}

/** Starts Home Assistant in a container that outlives this process, and returns the container's id. */
export async function createContainer(record: InstanceRecord): Promise<string> {
  const { GenericContainer } = await import('testcontainers');
  class LoopbackContainer extends GenericContainer {
    protected override async beforeContainerCreated(): Promise<void> {
      const binding = { HostIp: '127.0.0.1', HostPort: String(record.port) };
      this.hostConfig.PortBindings = { [`${record.port}/tcp`]: [binding] };
    }
  }
  const started = await new LoopbackContainer(`ghcr.io/home-assistant/home-assistant:${record.version}`)
    .withExposedPorts({ container: record.port, host: record.port })
    .withBindMounts([{ source: configFolderOf(record), target: '/config' }])
    // As this user, so that the files that it writes can be removed afterwards.
    .withUser(`${process.getuid?.() ?? 0}:${process.getgid?.() ?? 0}`)
    .withEntrypoint(['python3', '-m', 'homeassistant', '--config', '/config', '--skip-pip'])
    .withAutoCleanup(false)
    .withStartupTimeout(300_000)
    .start();
  return started.getId();
}

export async function containerById(id: string) {
  return (await engine()).container.getById(id);
}
