import { html } from 'hono/html';
import { listEndedAssistants } from '../oauth/endings';
import type { Database, EndedAssistant } from '../storage/tables';
import { mark, named, rows, section, when } from './parts';

const REASONS: Record<EndedAssistant['reason'], string> = {
  refresh_reused:
    'An old refresh token of its was used again. Someone may have copied it, or the assistant was restored from a backup or runs in two places.',
  code_reused: 'Its sign-in code was used twice, so someone may have copied it.',
  signed_out: 'It gave up its access itself.',
  lapsed: 'It went unused until its access ran out.',
};

/** Nothing, unless an assistant has lately lost its access without the person asking. */
export async function endedAssistantsSection(db: Database, accountId: string) {
  const ended = (await listEndedAssistants(db, accountId)).map(({ name, reason, ended_at }) => ({
    symbol: mark('warning', reason.endsWith('reused') ? 'warn' : 'plain'),
    title: named(name),
    detail: html`Disconnected ${when(ended_at)}. ${REASONS[reason]} To use it again, connect it from the assistant.`,
  }));
  return ended.length > 0 && section('Disconnected lately', rows(ended));
}
