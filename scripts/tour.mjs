// What `npm start` shows. Every indented line is an answer from the server or from Home Assistant.
import { execFileSync } from 'node:child_process';

const say = (line) => console.log(`    ${line}`);

async function ask(server, words, tool, args = {}) {
  console.log(`\n"${words}"  ->  ${tool} ${JSON.stringify(args)}`);
  const answer = await server.call(tool, args);
  if (!answer.ok && !answer.refused) throw new Error(answer.message ?? JSON.stringify(answer));
  return answer;
}

function describeRoom({ name, floor, lighting }) {
  const lights = lighting?.total ? `: ${lighting.on} of ${lighting.total} lights on` : '';
  return `${name}${floor ? ` (${floor})` : ''}${lights}`;
}

async function showOverview(server) {
  const { rooms, secure, not_secure } = await ask(server, 'How is the house?', 'home_overview');
  for (const room of rooms) say(describeRoom(room));
  if (secure) say('Everything is secure.');
  for (const [state, ids] of Object.entries(not_secure ?? {})) say(`${state}: ${ids.join(', ')}`);
}

function showOutcome({ targets = [], changed = [] }) {
  for (const { entity_id, state } of [...targets, ...changed]) {
    if (state && !entity_id.startsWith('scene.')) say(`${entity_id} is ${state}`);
  }
}

function showRefusal({ refused, risk, path }) {
  say(refused ? `Refused, with risk "${risk}": ${path}` : 'NOT REFUSED');
}

/** Only reads. */
export async function lookAround(server) {
  await showOverview(server);
  const { macros } = await ask(server, 'Which routines are there?', 'list_macros', { limit: 10 });
  for (const { name, guarded } of macros) say(guarded ? `${name} (needs a person)` : name);
}

export async function playTour(server, house) {
  await house.secure();
  await house.run('light.turn_off', 'light.kitchen_lights');
  await showOverview(server);

  const light = { domain: 'light', service: 'turn_on', entity_id: 'light.kitchen_lights' };
  showOutcome(await ask(server, 'Turn on the kitchen light', 'call_service', light));

  const night = await ask(server, 'Good night', 'run_macro', { phrase: 'good night' });
  say(`Ran ${night.match.entity_id}`);
  showOutcome(night);

  const watch = await house.watch();
  const unlock = { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' };
  const refusal = await ask(server, 'Unlock the front door', 'call_service', unlock);
  showRefusal(refusal);
  say(refusal.why);
  showRefusal(await ask(server, 'Then just make breakfast', 'run_macro', { phrase: 'breakfast' }));

  const [door, calls] = [await house.state('lock.front_door'), await watch.calls()];
  console.log('\nHome Assistant itself, asked directly:');
  say(`lock.front_door is ${door}, and ${calls.length} calls arrived during those two requests.`);
  if (door !== 'locked' || calls.length > 0) throw new Error('The gate let something through.');
}

export function showClientConfiguration(bin, env) {
  console.log('\nAn entry for your MCP client (`home-mcp config` knows others):\n');
  execFileSync(process.execPath, [bin, 'config', 'claude-desktop'], { env, stdio: 'inherit' });
}
