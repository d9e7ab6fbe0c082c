import { type Gateway, openGateway } from '@three-ws/home-gateway';
import { type AuditSink, DEFAULT_POLICY, loadPolicy, openAudit, type Policy, readOnly } from '@three-ws/home-tools';
import {
  type Environment,
  type HouseSettings,
  parseOnOff,
  parsePath,
  readDataDir,
  readHouseSettings,
  SettingsReader,
} from '@three-ws/settings';

export interface Runtime {
  readonly env: Environment;
  readonly version: string;
}

export interface Setup {
  /** Holds every problem found. */
  readonly settings: SettingsReader;
  readonly policy: Policy;
  readonly audit: AuditSink;
  readonly dataDir: string;
  readonly gateway: Gateway;
  /** False when the server only fronts other servers, and so leaves the `home` tools out. */
  readonly servesHouse: boolean;
  /** Undefined when the house cannot be dialled. */
  readonly house?: HouseSettings;
}

/** Reads all the settings. It never fails: a server that exits tells the person nothing, and one that answers can. */
export async function readSetup({ env, version }: Runtime): Promise<Setup> {
  const settings = new SettingsReader(env);
  const defaults: Policy = settings.optional('HOME_EDITING', parseOnOff)
    ? new Set([...DEFAULT_POLICY, 'home.destructive'])
    : DEFAULT_POLICY;
  const policy = settings.has('HOME_POLICY_FILE')
    ? (settings.optional('HOME_POLICY_FILE', (path) => loadPolicy(parsePath(path), defaults)) ??
      readOnly(DEFAULT_POLICY))
    : defaults;
  settings.rejectMisspelt('HOME_POLICY_FILE', 'HOME_EDITING', 'HOME_AUDIT_FILE');
  const audit = settings.optional('HOME_AUDIT_FILE', (path) => openAudit(parsePath(path))) ?? openAudit();

  const gateway = await openGateway({ settings, version, policy });
  const servesHouse =
    !gateway.hasUpstreams || settings.has('HOME_ASSISTANT_URL') || settings.has('HOME_ASSISTANT_TOKEN');
  return {
    settings,
    policy,
    audit,
    dataDir: readDataDir(settings),
    gateway,
    servesHouse,
    house: servesHouse ? readHouseSettings(settings) : undefined,
  };
}
