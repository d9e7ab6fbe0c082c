import type { Policy, Session } from '@three-ws/home-tools';
import type { Level } from '../storage/tables';

export const LEVELS: Readonly<Record<Level, { label: string; hint: string }>> = {
  read: { label: 'Read and lock up', hint: 'It can look, and it can lock up. Nothing else.' },
  control: {
    label: 'Control',
    hint: 'Lights, climate, scenes and more. Unlocking, opening and disarming still need a person.',
  },
  edit: {
    label: 'Control and edit',
    hint: 'Also automations, scripts, helpers, rooms and dashboards. An edit that weakens the house needs a person.',
  },
};

const LOWEST_FIRST = ['read', 'control', 'edit'] as const;

/** The tools that each level adds. */
const ADDS: Readonly<Record<Level, string>> = { read: '.read', control: '.write', edit: '.destructive' };

const upTo = (level: Level) => LOWEST_FIRST.slice(0, LOWEST_FIRST.indexOf(level) + 1);

/** A level is on offer if the operator's policy lets it add anything. */
export function offeredLevels(ceiling: Policy): Level[] {
  return LOWEST_FIRST.filter((level) => level === 'read' || [...ceiling].some((grant) => grant.endsWith(ADDS[level])));
}

export function levelInForce(level: Level, ceiling: Policy): Level {
  return offeredLevels(ceiling).findLast((offered) => upTo(level).includes(offered)) ?? 'read';
}

export function accessAt(level: Level, ceiling: Policy): Pick<Session, 'policy' | 'whyDenied' | 'howToEdit'> {
  const endings = upTo(level).map((reached) => ADDS[reached]);
  const policy = new Set([...ceiling].filter((grant) => endings.some((ending) => grant.endsWith(ending))));
  if (policy.size === ceiling.size) return { policy };
  const given = level === 'read' ? 'read-only' : 'without the right to edit';
  return {
    policy,
    whyDenied: `this assistant was connected ${given}, and the person must connect it again with more access`,
    ...(ceiling.has('home.destructive') && {
      howToEdit: 'The owner turns it on by connecting this assistant again, with the right to edit.',
    }),
  };
}
