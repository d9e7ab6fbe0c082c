import { parseSwitch } from '@three-ws/settings';
import * as z from 'zod';
import { defineTool } from '../tool';
import { capped, WRITE_OUTPUT } from './write-result';

export const secureHome = defineTool({
  name: 'secure_home',
  plugin: 'home',
  risk: 'secure',
  description:
    'Lock every lock and close every door, gate and window, wait for them, and report failures first. Never needs a person.',
  input: {
    area: z.string().max(200).optional().describe('A room or floor. Default: the whole house'),
    arm: z
      .preprocess(armingMode, z.enum(['home', 'night', 'away', 'vacation']).optional())
      .optional()
      .describe('Also arm the alarm'),
  },
  output: { ...WRITE_OUTPUT, secure: 'boolean', not_secure: 'array' },
  aliases: { room: 'area', floor: 'area', area_id: 'area' },
  run: async ({ area, arm }, context) => capped(await (await context.home()).secureHome({ area, arm })),
});

/** Models also answer "arm?" with yes or no, or with the name of the state or the service. */
function armingMode(sent: unknown): unknown {
  if (typeof sent !== 'string' && typeof sent !== 'boolean') return sent;
  const mode = String(sent).toLowerCase();
  const wanted = parseSwitch(mode === 'none' ? 'no' : mode);
  if (wanted === undefined) return mode.replace(/^(?:alarm_)?arm(?:ed)?[_ ]/, '');
  return wanted ? 'away' : undefined;
}
