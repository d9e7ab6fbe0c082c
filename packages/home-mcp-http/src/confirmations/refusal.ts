import { type Refusal, refusal } from '@three-ws/gate';
import { type Core, PAGES } from '../core';
import type { Grounds } from './store';

const ASK_A_PERSON = 'Give the person confirmation.url, where they can approve it, then call check_confirmation.';

export const rulesUrl = ({ publicUrl }: Core, houseId: string) => `${publicUrl}${PAGES}/houses/${houseId}/rules`;

/** The gate's refusal, with this server's pages in place of the stdio server's settings. */
export function refusalIn(core: Core, houseId: string, grounds: Grounds, confirm = ASK_A_PERSON): Refusal {
  const allow = (ids: readonly string[]) =>
    `To stop being asked, the owner can allow ${ids.join(', ')} at ${rulesUrl(core, houseId)}.`;
  return refusal(grounds, { confirm, allow });
}
