import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const homeOverview = defineTool({
  name: 'home_overview',
  plugin: 'home',
  risk: 'read',
  description:
    'Call first. Whether the house is secure and what is not; floors; rooms with lights and climate; local time; alerts, unavailable devices and low batteries.',
  input: {},
  async run(_, context) {
    const home = await loadedHome(context);
    return { ...home.read.overview(), fault: home.fault?.message, policy: [...context.policy] };
  },
});
