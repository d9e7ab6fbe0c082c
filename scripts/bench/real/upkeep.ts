import { figure } from '../measure/report';
import { checkupOf } from './checkup';
import { cell } from './holds';
import type { Run } from './house';
import { roundTrips } from './round-trips';

export async function measureUpkeep(name: string, { house, report, all, quick }: Run): Promise<void> {
  function list(header: readonly string[], rows: readonly (string | string[])[]) {
    const cells = rows.map((row) => [row].flat().map(cell));
    if (rows.length > 0) report.table(header, cells);
  }
  report.beginHouse(name, `${figure((await house.states()).size)} entities`);

  const { firstMs, ms, tokens, dead, falseAlarms, broken, missed } = await checkupOf(house);
  report.table(
    ['check_house, ms', 'From a new server', 'Tokens', 'Dead references', 'False', 'Broken on purpose', 'Missed'],
    [[ms, firstMs, tokens, dead.length, falseAlarms.length, broken, missed.length]],
  );
  list(['Dead reference'], all ? dead : []);
  list(['False alarm'], falseAlarms);
  list(['Missed'], missed);
  report.atMost('check_house, ms', ms, 1000);
  report.atMost('check_house, tokens', tokens, 1500);
  report.atMost('False alarms', falseAlarms.length, 0);

  const { routines, exact, held, refused, altered } = await roundTrips(house, { quick });
  report.table(
    ['Routines', 'Saved and undone exactly', 'Altered', 'Refused', 'Needed a person'],
    [[routines, exact, altered.length, refused.length, held.length]],
  );
  list(['Altered', 'At'], altered);
  list(['Refused', 'Why'], refused);
  list(['Needed a person', 'Path'], held);
  report.atMost('Routines that a round trip altered', altered.length, 0);
}
