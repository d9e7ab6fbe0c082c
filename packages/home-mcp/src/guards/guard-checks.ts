import { cleanName } from '@three-ws/names';
import type { GuardedHome } from './guarded-home';

/** What `doctor` says about the kept guards. */
export function guardChecks(home: GuardedHome) {
  const topic = 'Guards';
  const faults = [...home.problems, home.unwritable ?? []].flat();
  const kept = home.tripped.map(([path, { entity_id, opened, at }]) => {
    const renamed = home.bridge.view.guardRenamedTo(entity_id);
    const what = renamed ? `${entity_id}, now ${renamed},` : entity_id;
    const why = cleanName(`${what} is guarded, since ${opened} opened after it on ${at?.slice(0, 10)}.`, 400);
    return `${why} To lift that, delete ${path} and restart the server.`;
  });
  return [
    ...faults.map((detail) => ({ status: 'FAIL', topic, detail }) as const),
    ...kept.map((detail) => ({ status: 'note', topic, detail }) as const),
  ];
}
