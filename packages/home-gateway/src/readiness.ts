import { HomeBridgeError } from '@three-ws/home-bridge';
import { type Plugin, ToolError } from '@three-ws/home-tools';

/** Safe to show: it never holds a credential or an address. */
export interface Readiness {
  readonly plugin: Plugin;
  /** The id in `upstreams.json`, for a plugin that has a target. */
  readonly target?: string;
  readonly ready: boolean;
  /** `Ready.`, or why it is not and what to do. */
  readonly detail: string;
}

/** Ready unless the check fails. Only the messages of our own errors are known to hold no secret. */
export async function probe(
  subject: Pick<Readiness, 'plugin' | 'target'>,
  check: () => Promise<unknown>,
): Promise<Readiness> {
  try {
    await check();
    return { ...subject, ready: true, detail: 'Ready.' };
  } catch (error) {
    const ours = error instanceof HomeBridgeError || error instanceof ToolError;
    return { ...subject, ready: false, detail: ours ? error.message : 'The check hit an unexpected error.' };
  }
}
