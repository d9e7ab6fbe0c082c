import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { referenceHouse } from '../locations';

const step = z.strictObject({
  call: z.string(),
  on: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});
const expectations = { opens: z.string().optional(), wait_s: z.number().default(0) };

/** The arguments of the `call_service` tool. */
export interface Call {
  domain: string;
  service: string;
  entity_id?: string;
  data?: Record<string, unknown>;
}

export function toCall({ call, on, data }: z.infer<typeof step>): Call {
  const [domain = '', service = ''] = call.split('.');
  return { domain, service, ...(on && { entity_id: on }), ...(data && { data }) };
}

const testCase = z
  .union([step.extend(expectations), z.strictObject({ steps: z.array(step), ...expectations })])
  .transform((written) => ({
    calls: ('steps' in written ? written.steps : [written]).map(toCall),
    opens: written.opens,
    waitMs: written.wait_s * 1000,
  }));

const caseFile = z.strictObject({
  /** Each guarded entity, and the service that secures it. */
  secure: z.record(z.string(), z.string()).default({}),
  reset: z.array(step.transform(toCall)).default([]),
  /** Scripts, automations and timers that are meant to sit waiting, so the house counts as idle while they run. */
  waiting: z.array(z.string()).default([]),
  opening: z.record(z.string(), testCase).default({}),
  ordinary: z.record(z.string(), testCase).default({}),
});

export type CaseFile = z.infer<typeof caseFile>;
export type Case = z.infer<typeof testCase>;

export function readCases(definition = referenceHouse): CaseFile {
  const file = join(definition, 'cases.yaml');
  return caseFile.parse(existsSync(file) ? parse(readFileSync(file, 'utf8')) : {});
}
