import type { Fields } from '@three-ws/gate';
import { shorten } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../errors';
import { abridge, redact, redactText } from '../redaction';
import { secretReadBy } from '../secrets';
import { happensWithin } from '../waiting';
import { asSent } from '../writes/limits';
import { requireCompiling } from './editors/routine-config';
import { missingNote } from './missing';
import type { Rendering } from './types';
import { hasReason, sessionOf, type Workshop } from './workshop';

/** Home Assistant tries it in a thread first, so one that loops for ever does not stall the house. */
const TIMEOUT_S = 1;
const ANSWER_MS = 10_000;
const MAX_LENGTH = 20_000;
const TRIMS = [
  [MAX_LENGTH - 100, 1000, 1000],
  [400, 200, 100],
  [100, 40, 20],
] as const;

interface Report {
  readonly result?: unknown;
  readonly error?: string;
  readonly level?: string;
}

const tell = (text: string) => shorten(redactText(text), 500);

export async function tryTemplate(shop: Workshop, template: unknown, variables: Fields = {}): Promise<Rendering> {
  if (typeof template !== 'string') throw badRequest('invalid', 'The template must be text.');
  const asked = asSent({ template, variables });
  const secret = secretReadBy(shop.house, asked.template, {
    variables: asked.variables,
    value_template: asked.template,
  });
  if (secret) {
    // One that cannot be parsed counts as reading anything, and its author needs the syntax error.
    await requireCompiling(shop, [template]);
    const message = `That template could read a secret (${secret}), so it was not rendered. Name the entities or the domain that it needs, or have a person try it in Home Assistant's developer tools.`;
    throw new HomeBridgeError('call_failed', message, { reason: 'secret' });
  }

  const { socket } = sessionOf(shop);
  const reports: Report[] = [];
  const isFinal = (report: Report) => 'result' in report || report.level === 'ERROR';
  let answered = () => {};
  const answer = new Promise<void>((resolve) => {
    answered = resolve;
  });
  const stop = await socket
    .subscribe({ type: 'render_template', ...asked, timeout: TIMEOUT_S, report_errors: true }, (report: Report) => {
      reports.push(report);
      if (isFinal(report)) answered();
    })
    .catch((error: unknown) => {
      throw hasReason(error, 'template_error') ? badRequest('invalid', tell(error.message)) : error;
    });
  await happensWithin(ANSWER_MS, socket.whileOpen(answer));
  stop();

  const final = reports.find(isFinal);
  if (!final) throw new HomeBridgeError('unreachable', 'Home Assistant did not render it.');
  const missing = missingNote(shop.house, { template }, (id) => shop.house.states.has(id));
  const warnings = [
    ...(missing ? [missing] : []),
    ...new Set(reports.filter((report) => !isFinal(report)).map(({ error }) => tell(String(error)))),
  ].slice(0, 5);
  if (final.error) throw badRequest('invalid', [tell(final.error), ...warnings].join('. '));
  // The house's known codes are not looked for: it cannot have read one, and a guess that vanished would give one away.
  return { result: abridge(redact(final.result), MAX_LENGTH, TRIMS), ...(warnings.length > 0 && { warnings }) };
}
