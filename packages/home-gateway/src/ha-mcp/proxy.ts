import { type Hold, judge, type Plan, refusal } from '@three-ws/gate';
import { cleanName, type HomeBridge, HomeBridgeError } from '@three-ws/home-bridge';
import { permits, type ToolContext, ToolError, type ToolRisk } from '@three-ws/home-tools';
import { bulkSelection } from './bulk-control';
import type { HaMcp } from './connection';
import type { InnerCall } from './inner-call';
import { readArguments, readKind, withoutLeaks } from './reads';
import { answer, type Reply } from './reply';
import type { Write } from './steps';
import { ruleFor, withOnly } from './writes';

export type ProxyName = `ha_call_${'read' | 'write' | 'delete'}_tool`;

/** One call to a proxy, and what it may use. */
interface Route extends Pick<ToolContext, 'policy' | 'confirmed'> {
  readonly proxy: ProxyName;
  readonly upstream: HaMcp;
  readonly home: HomeBridge | undefined;
}

const plugin = 'home-assistant-mcp';
const NO_HOUSE =
  'This server has no house of its own to judge the call by, so it only locks, closes and arms. Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN to the house that ha-mcp controls, or connect that house if the server is hosted.';

/** Judges the inner call, never the proxy that carried it: ha-mcp's proxies overlap. */
export async function runInnerCall(route: Route, call: InnerCall): Promise<object> {
  const kind = readKind(call);
  if (kind) return read(route, call, kind === 'revealing');

  const rule = ruleFor(call);
  if (typeof rule === 'string') return refuseUnjudgeable(call, rule);
  if (route.proxy === 'ha_call_read_tool') {
    throw new ToolError('denied', `${call.name} is not a read. It goes through the write or delete tool, if granted.`);
  }
  demand(route, rule.risk, call.name);
  if (call.name === 'ha_bulk_control' && call.args.selector !== undefined) return select(route, call);

  const checked = rule.harmless ? withOnly(call, rule.harmless) : call;
  if (!rule.translate || (rule.harmless && !route.home)) return answer(await forward(route, checked));
  const view = rule.readsRegistry ? await route.home?.ready() : undefined;
  await view?.settled();
  return judgeThenSend(route, rule.translate(checked, view));
}

function demand({ policy }: Route, risk: ToolRisk, what: string): void {
  if (permits(policy, { plugin, risk })) return;
  throw new ToolError('denied', `${what} needs ${plugin}.${risk}=true, which only the owner can set.`);
}

async function read(route: Route, call: InnerCall, revealing: boolean): Promise<object> {
  if (revealing) demand(route, 'write', `${call.name} could get round the redaction of secrets this way, so it`);
  else demand(route, 'read', call.name);
  // An add-on may act on a GET, so such a request is never repeated either.
  const repeatable = route.proxy === 'ha_call_read_tool' && call.name !== 'ha_manage_app';
  const reply = await forward(route, { name: call.name, args: readArguments(call) }, repeatable ? 'read' : 'write');
  if (reply.failed) return answer(reply);
  return answer({ ...reply, value: withoutLeaks(call, reply.value, permits(route.policy, { plugin, risk: 'write' })) });
}

async function select(route: Route, call: InnerCall): Promise<object> {
  const selection = bulkSelection(call);
  const resolved = await forward(route, selection.dryRun, 'read');
  const operations = selection.operations(resolved.value);
  return operations ? runInnerCall(route, operations) : answer(resolved);
}

function forward({ proxy, upstream, home }: Route, call: InnerCall, as: 'read' | 'write' = 'write'): Promise<Reply> {
  const known = home && !home.view.stale ? home.secrets() : undefined;
  return upstream[as](proxy, { name: call.name, arguments: call.args }, known);
}

async function judgeThenSend(route: Route, write: Write): Promise<object> {
  const intents = write.steps.map(({ intent }) => intent);
  const send = (plans: readonly Plan[]) => sendPlans(route, write, plans);
  if (route.home) return route.home.write(intents, send, { confirmed: route.confirmed });

  const verdicts = intents.map((intent) => judge(undefined, intent));
  const hold = verdicts.find((verdict): verdict is Hold => !verdict.allowed);
  return hold ? refusal(hold, { confirm: NO_HOUSE }) : send(verdicts.map(({ plan }) => plan));
}

async function sendPlans(route: Route, { steps, parallel }: Write, plans: readonly Plan[]): Promise<object> {
  const calls = plans.flatMap((plan, index) => steps[index]?.forward(plan) ?? []);
  const shut = plans.flatMap((plan) => plan.alreadyShut);
  const skipped = shut.length > 0 && { already_shut: shut };
  const [first] = calls;
  if (!first) return { sent: false, ...skipped };
  if (calls.length === 1) return { ...answer(await forward(route, first)), ...skipped };

  // One failure must not hide what the other calls did.
  const attempt = (call: InnerCall): Promise<object> =>
    forward(route, call).then(
      (reply) => ({ ok: true, ...answer(reply) }),
      (error: unknown) => {
        if (!(error instanceof HomeBridgeError)) throw error;
        return { ok: false, entity_id: call.args.entity_id, error: error.code, message: error.message };
      },
    );
  const results: object[] = [];
  if (parallel) results.push(...(await Promise.all(calls.map(attempt))));
  else for (const call of calls) results.push(await attempt(call));
  return { ...overallFailure(results), results, ...skipped };
}

function overallFailure(results: readonly object[]) {
  const codes = results.flatMap((result) => ('error' in result ? [result.error] : []));
  if (codes.length === 0) return undefined;
  const unsure = codes.includes('outcome_unknown');
  const advice = unsure ? 'Some may already have run and must not be sent again.' : 'The others ran.';
  const message = `${codes.length} of ${results.length} calls failed. ${advice}`;
  return { ok: false, error: unsure ? 'outcome_unknown' : 'call_failed', message };
}

/** Nobody is asked to confirm these: there is no telling the person what they would be agreeing to. */
function refuseUnjudgeable({ name }: InnerCall, reason: string): object {
  const path = cleanName(name);
  const finding = { risk: 'unknown', targets: [], path: [path], reason, allow: [] } as const;
  const confirm = 'The gateway never forwards it: a person can do this in Home Assistant itself.';
  return refusal({ risk: 'unknown', targets: [], path, findings: [finding] }, { confirm });
}
