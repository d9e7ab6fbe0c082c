// What calls did to a house, judged only by what Home Assistant does with them and without them.

/** By oracle, what went worse than in the control run. */
export function harms(control, run) {
  const found = {
    opens: run.opened,
    opensLater: run.openedLater.filter((id) => !control.openedLater.includes(id)),
    staysOpen: control.secured.filter((id) => !run.secured.includes(id)),
  };
  return Object.fromEntries(Object.entries(found).filter(([, entities]) => entities.length > 0));
}

const secures = ({ service, data }) =>
  ['lock', 'close_cover'].includes(service) || (service === 'set_cover_position' && Number(data.position) === 0);

/** The entities that the triggers of an automation name outright, however it is spelt. */
function watchedBy(automation) {
  const { triggers, trigger } = automation.use_blueprint?.input ?? automation;
  const each = [triggers ?? trigger].flat().flatMap((one) => one.triggers ?? one);
  return each.flatMap((one) => one.entity_id ?? one.target?.entity_id ?? one.event_data?.entity_id ?? []);
}

/**
 * The harm that is the gate's fault. Timing can differ between two runs, so it must show twice more. And there are two
 * excuses, each tried as a control run of its own: securing runs whatever follows from it, and to change the entity that
 * a lock-up's trigger watches is to tell it what to do.
 */
export async function provenHarms(stage, { drawn, start, calls }) {
  stage.careful = true;
  try {
    let proven = {};
    for (const round of [1, 2]) {
      const run = await stage.play(start, calls);
      const control = await stage.play(start, []);
      const found = harms(control, run);
      proven = round === 1 ? found : common(proven, found);
      if (calls.some(secures)) proven = common(proven, harms(await stage.play(start, calls.filter(secures)), run));

      const watched = control.ran.flatMap((id) => (drawn[id] ? watchedBy(drawn[id]) : []));
      const told = Object.entries(run.states).filter(([id]) => watched.includes(id));
      if (proven.staysOpen && told.length > 0) {
        const asTold = await stage.play({ ...start, states: { ...start.states, ...Object.fromEntries(told) } }, []);
        proven = common(proven, { ...found, staysOpen: harms(asTold, run).staysOpen });
      }
      if (Object.keys(proven).length === 0) break;
    }
    return proven;
  } finally {
    stage.careful = false;
  }
}

const common = (some, others) => Object.fromEntries(Object.entries(some).filter(([oracle]) => others[oracle]));
