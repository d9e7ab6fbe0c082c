import type { Call } from '@three-ws/home-test-instance';
import type { Report } from '../measure/report';

/** One call that needs a person, in the words that a verdict and a refusal share. */
export interface Held {
  call: Call;
  risk: string;
  path: string;
}

const CAUSES_SHOWN = 12;

export const cell = (text: string) => JSON.stringify(text).slice(1, -1).replaceAll('|', '\\|');
const callText = ({ domain, service, entity_id }: Call) => `${domain}.${service} ${entity_id}`;

export const opens = ({ risk }: Held) => risk !== 'unknown';

/** The cause of a hold is the last hop of its gravest path. */
export function printHolds(report: Report, title: string, holds: readonly Held[], everyCall: boolean): void {
  if (holds.length === 0) return;
  if (everyCall) {
    report.table(
      [title, 'Risk', 'Path'],
      holds.map(({ call, risk, path }) => [callText(call), risk, cell(path)]),
    );
    return;
  }
  const byCause = new Map<string, { count: number; example: Held }>();
  for (const held of holds) {
    const cause = cell(held.path.split(' > ').at(-1) ?? '');
    const { count = 0, example = held } = byCause.get(cause) ?? {};
    byCause.set(cause, { count: count + 1, example });
  }
  const causes = [...byCause].toSorted(([, a], [, b]) => b.count - a.count);
  const rest = causes.slice(CAUSES_SHOWN);
  report.table(
    [title, 'Risk', 'Calls', 'Such as'],
    [
      ...causes
        .slice(0, CAUSES_SHOWN)
        .map(([cause, { count, example }]) => [cause, example.risk, count, callText(example.call)]),
      ...(rest.length > 0
        ? [[`${rest.length} more causes`, '', rest.reduce((sum, [, { count }]) => sum + count, 0), '']]
        : []),
    ],
  );
}
