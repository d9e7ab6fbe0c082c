import { z } from 'zod';
import { requirementsScript } from '../locations';
import { type PythonEnvironment, pythonEnvironment } from './environment';
import { run } from './programs';

/** What the houses, tests and benchmarks use. Core imports `hassio` and `stream` without declaring them. */
const INTEGRATIONS = [
  ...['hassio', 'stream', 'demo', 'recorder', 'history', 'logbook', 'python_script', 'webhook', 'template'],
  ...['manual', 'group', 'rest_command', 'shell_command', 'command_line', 'switch_as_x', 'generic_thermostat'],
  ...['threshold', 'min_max', 'intent_script', 'universal', 'mobile_app', 'mcp_server', 'local_todo'],
];

function isBefore(version: string, year: number, month: number): boolean {
  const [itsYear = 0, itsMonth = 0] = version.split('.').map(Number);
  return itsYear < year || (itsYear === year && itsMonth < month);
}

export function installHomeAssistant(version: string): Promise<PythonEnvironment> {
  // Older releases leave pycares unpinned, and its version 5 breaks their DNS resolver.
  const pins = isBefore(version, 2026, 1) ? ['pycares<5'] : [];
  return pythonEnvironment({
    name: `homeassistant-${version}`,
    python: isBefore(version, 2026, 3) ? '3.13' : '3.14',
    packages: [`homeassistant==${version}`, ...pins],
    more: {
      key: INTEGRATIONS.join(),
      async list({ bin }) {
        const printed = await run(bin('python'), [requirementsScript, ...INTEGRATIONS]);
        return [...z.array(z.string()).parse(JSON.parse(printed)), ...pins];
      },
    },
  });
}
