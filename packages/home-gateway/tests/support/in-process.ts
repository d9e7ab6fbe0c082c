import { refusal } from '@three-ws/gate';
import { callTool, listedTools, loadPolicy, ToolError } from '@three-ws/home-tools';
import { SettingsReader } from '@three-ws/settings';
import { onTestFinished } from 'vitest';
import { openGateway } from '../../src';
import { writeSettings } from './settings';

/** A gateway for one test, behind the same policy, arguments and audit as in a server. `home` is optional. */
export async function inProcess({ home = undefined, ...options }) {
  const { env, folder, remove } = writeSettings(options);
  onTestFinished(remove);
  const settings = new SettingsReader(env);
  const policy = loadPolicy(env.HOME_POLICY_FILE);
  const gateway = await openGateway({ settings, policy, version: '1.2.3' });
  const audit = [];
  const held = [];
  const session = {
    tools: gateway.tools,
    policy,
    caller: 'test',
    audit: (entry) => audit.push(entry),
    home: () => (home ? Promise.resolve(home) : Promise.reject(new ToolError('not_configured', 'No house is set.'))),
    refuse: (pending) => {
      held.push(pending);
      return refusal(pending, { confirm: 'Ask the owner.' });
    },
  };
  const call = async (tool, args = {}, confirmed = undefined) =>
    (await callTool({ ...session, confirmed }, tool, args)).body;
  const through =
    (proxy) =>
    (name, args = {}, confirmed = undefined) =>
      call(`ha_call_${proxy}_tool`, { name, arguments: args }, confirmed);
  return {
    ...gateway,
    folder,
    audit,
    held,
    problems: settings.problems,
    listed: listedTools(session).map(({ name }) => name),
    call,
    read: through('read'),
    write: through('write'),
    remove: through('delete'),
  };
}
