import { type Refusal, refusal } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { type Core, PAGES } from '../core';
import type { Grounds, Summary } from './store';

export type NameOf = (entityId: string) => string | undefined;

const LONGEST_REASON = 400;
const ASK_THE_OWNER = 'Give the person confirmation.url, where they can approve it, then call check_confirmation.';

export const rulesUrl = ({ publicUrl }: Core, houseId: string) => `${publicUrl}${PAGES}/houses/${houseId}/rules`;

/** The gate's refusal, with this server's pages in place of the stdio server's settings. */
export function refusalIn(core: Core, houseId: string, grounds: Grounds, confirm = ASK_THE_OWNER): Refusal {
  const allow = (ids: readonly string[]) =>
    `To stop being asked, the owner can allow ${ids.join(', ')} at ${rulesUrl(core, houseId)}.`;
  return refusal(grounds, { confirm, allow });
}

export function namesIn({ states }: HouseView): NameOf {
  return (id) => {
    const name = states.get(id)?.attributes.friendly_name;
    return typeof name === 'string' ? cleanName(name) : undefined;
  };
}

export function namesAtRequest({ names }: Summary): NameOf {
  return (id) => (Object.hasOwn(names, id) ? names[id] : undefined);
}

/** One of the gate's reasons, which name entities by id, as a sentence for a person, who knows them by name. */
export function inPlainWords(reason: string, nameOf: NameOf): string {
  const text = cleanName(reason, LONGEST_REASON).replace(/\b[a-z_]+\.[a-z0-9_]+\b/g, (id) => nameOf(id) ?? id);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Unlock Back Door". The verb is the gate's, never the model's. */
export function headline(summary: Summary): string {
  const { risk, findings } = summary.grounds;
  const [, effect] = /^would (.+)/s.exec(findings.find((finding) => finding.risk === risk)?.reason ?? '') ?? [];
  if (!effect || risk === 'unknown') return 'Run something whose effect cannot be checked';
  const others = new Set(findings.map(({ reason }) => reason)).size - 1;
  return inPlainWords(effect, namesAtRequest(summary)) + (others > 0 ? `, and ${others} more` : '');
}
