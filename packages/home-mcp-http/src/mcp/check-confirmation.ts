import { defineTool, type Tool, type ToolContext } from '@three-ws/home-tools';
import * as z from 'zod';
import { SECOND } from '../time';

/** Under the 60 seconds after which clients give up on a request. */
export const LONGEST_WAIT_MS = 45 * SECOND;

type Check = (request: { id: string; waitMs: number }, context: ToolContext) => Promise<object>;

function define(check: Check): Tool {
  return defineTool({
    name: 'check_confirmation',
    plugin: 'home',
    risk: 'read',
    description:
      'After a refusal with `confirmation`, give the person its url, then call this. Says pending, denied, expired, or the outcome. The server runs an approved action itself: never resend it.',
    input: {
      id: z.string().max(200),
      wait_s: z.number().min(0).optional().describe('Seconds to wait for a decision, up to 45'),
    },
    aliases: { confirmation_id: 'id' },
    run: ({ id, wait_s = 0 }, context) => check({ id, waitMs: Math.min(wait_s * SECOND, LONGEST_WAIT_MS) }, context),
  });
}

const unbound = define(async () => ({}));

/** Every request needs the tool's listing and few call it, so it is bound to its caller only when it runs. */
export function checkConfirmationTool(check: Check): Tool {
  return { ...unbound, run: (args, context) => define(check).run(args, context) };
}
