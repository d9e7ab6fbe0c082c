import { type HouseView, isInHouse } from '@three-ws/home-bridge';
import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const homeOverview = defineTool({
  name: 'home_overview',
  plugin: 'home',
  risk: 'read',
  description:
    'Call first. Whether the house is secure and what is not; floors; rooms with lights and climate; local time; alerts, unavailable devices and low batteries.',
  input: {},
  output: {
    secure: 'boolean',
    not_secure: 'object',
    time: 'string',
    stale: 'boolean',
    floors: 'array',
    rooms: 'array',
    attention: 'object',
    policy: 'array',
  },
  async run(_, context) {
    const home = await loadedHome(context);
    const missing = missingGuards(home.view);
    return {
      ...home.read.overview(),
      fault: home.fault?.message,
      policy: [...context.policy],
      ...(missing.length > 0 && { guarded_but_missing: missing }),
    };
  },
});

/** A guard that was misspelt, or whose entity was replaced, leaves a way in unguarded. */
function missingGuards(view: HouseView): string[] {
  return view.stale ? [] : [...view.guarded].filter((id) => !isInHouse(view, id) && !view.guardRenamedTo(id));
}
