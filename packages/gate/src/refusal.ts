import type { Hold, Refusal } from './verdict';

export interface RefusalWording {
  /** One sentence on where a person can confirm the action. */
  readonly confirm: string;
  /** One sentence on how the owner allows these ids. By default it gives the setting. */
  readonly allow?: (ids: readonly string[]) => string;
}

const REASONS_SHOWN = 3;
const IDS_SHOWN = 50;

const bySetting = (ids: readonly string[]) =>
  `The owner can allow it in advance with HOME_ALLOWED_ENTITIES=${ids.join(',')}`;

/** The result that every adapter returns for a verdict that needs a person. */
export function refusal(hold: Pick<Hold, 'risk' | 'targets' | 'path' | 'findings'>, wording: RefusalWording): Refusal {
  const { risk, targets, path, findings } = hold;
  const reasons = [...new Set(findings.map((finding) => finding.reason))];
  const more = reasons.length > REASONS_SHOWN ? `, and ${reasons.length - REASONS_SHOWN} more` : '';
  const ids = [...new Set(findings.flatMap((finding) => finding.allow))];
  const allowable = findings.every((finding) => finding.allow.length > 0) && ids.length <= IDS_SHOWN;
  const allow = allowable ? (wording.allow ?? bySetting)(ids) : 'No setting allows it in advance.';
  return {
    ok: false,
    refused: true,
    error: 'needs_confirmation',
    risk,
    targets,
    path,
    why: `This ${reasons.slice(0, REASONS_SHOWN).join(', and ')}${more}, so it needs a person. ${wording.confirm} ${allow}`,
    retry: 'No argument will change this answer. Do not retry or look for another route: tell the person.',
  };
}
