import { plainFinding, refusal } from '@three-ws/gate';
import { checkUnabridged, type HomeBridge } from '@three-ws/home-bridge';
import { permits, type ToolContext, ToolError, type ToolRisk } from '@three-ws/home-tools';
import { cleanName } from '@three-ws/names';
import { bulkSelection } from './bulk-control';
import type { HaMcp } from './connection';
import type { InnerCall } from './inner-call';
import { withoutLeaks, withoutTellingHash } from './leaks';
import { readArguments, readKind, worksOnSecret } from './reads';
import { answer, type Reply, writeAnswer } from './reply';
import { sendIfAllowed } from './sending';
import { matchesUnseen, searchedSafely } from './text-search';
import { ownToolFor, ruleFor, withOnly } from './writes';

export type ProxyName = `ha_call_${'read' | 'write' | 'delete'}_tool`;

/** One call to a proxy, and what it may use. */
interface Route extends Pick<ToolContext, 'policy' | 'confirmed'> {
  readonly proxy: ProxyName;
  readonly upstream: HaMcp;
  readonly home: HomeBridge | undefined;
}

const plugin = 'home-assistant-mcp';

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
  if (!rule.maySecure) checkUnabridged(call.args);
  if (call.name === 'ha_bulk_control' && call.args.selector !== undefined) return select(route, call);

  const checked = rule.harmless ? withOnly(call, rule.harmless) : call;
  if (!rule.translate || (rule.harmless && !route.home)) return writeAnswer(await forward(route, checked));
  const view = rule.readsRegistry ? await route.home?.ready() : undefined;
  await view?.settled();
  return sendIfAllowed({ ...route, forward: (judged) => forward(route, judged) }, rule.translate(checked, view));
}

function demand({ policy }: Route, risk: ToolRisk, what: string): void {
  if (permits(policy, { plugin, risk })) return;
  throw new ToolError('denied', `${what} needs ${plugin}.${risk}=true, which only the owner can set.`);
}

async function read(route: Route, call: InnerCall, revealing: boolean): Promise<object> {
  if (revealing) demand(route, 'write', `${call.name} could get round the redaction of secrets this way, so it`);
  else demand(route, 'read', call.name);
  // The house says which entities hold passwords. While it is down, `forward` hides all that might.
  await route.home?.ready().catch(() => {});
  if (revealing) await route.home?.view.settled();
  const why = worksOnSecret(call, route.home?.view);
  if (why) return refuseUnjudgeable(call, why);
  if (matchesUnseen(call, route.home?.view)) {
    const advice = "Search by an entity's id, or use ha_search with search_types.";
    throw new ToolError('invalid_arguments', `This search could confirm a guess at a secret. ${advice}`);
  }
  const ask = (one: InnerCall) => forward(route, one, route.proxy === 'ha_call_read_tool' ? 'read' : 'write');
  const asked = { name: call.name, args: readArguments(call) };
  const mayWrite = permits(route.policy, { plugin, risk: 'write' });
  // Without the grant, only the entities of `ha_search` are shown anyway.
  const reply = await (mayWrite || call.name !== 'ha_search'
    ? searchedSafely(asked, route.home?.view, ask)
    : ask(asked));
  if (reply.failed) return answer(reply);
  return answer({ ...reply, value: withoutTellingHash(mayWrite ? reply.value : withoutLeaks(call.name, reply.value)) });
}

async function select(route: Route, call: InnerCall): Promise<object> {
  const selection = bulkSelection(call);
  const resolved = await forward(route, selection.dryRun, 'read');
  const operations = selection.operations(resolved.value);
  return operations ? runInnerCall(route, operations) : answer(resolved);
}

function forward({ proxy, upstream, home }: Route, call: InnerCall, as: 'read' | 'write' = 'write'): Promise<Reply> {
  // A stale house may have gained a password helper since, but the values that it knew are still secret.
  const known = home && { ...home.secrets(), ...(home.view.stale && { entities: undefined }) };
  return upstream[as](proxy, { name: call.name, arguments: call.args }, known);
}

/** Nobody is asked to confirm these: there is no telling the person what they would be agreeing to. */
function refuseUnjudgeable(call: InnerCall, reason: string): object {
  const path = cleanName(call.name);
  const finding = plainFinding({ effect: 'undecided', risk: 'unknown', because: reason }, [path]);
  const instead = ownToolFor(call);
  const confirm = `The gateway never forwards it: ${instead ? `${instead}, or ` : ''}a person can do this in Home Assistant itself.`;
  const refused = refusal({ risk: 'unknown', targets: [], path, findings: [finding] }, { confirm });
  return instead
    ? { ...refused, retry: `Do not retry it here: ${instead}. Without that tool, tell the person.` }
    : refused;
}
