// `npm start`: a tour of the test house through the real stdio server, or a look at the house that is configured.
import { loadTestInstance } from './bootstrap.mjs';
import { lookAround, playTour, showClientConfiguration } from './tour.mjs';

const { builtBin, stdioServer, TestHouse, up } = await loadTestInstance('home-mcp');

async function withServer(env, visit) {
  const server = await stdioServer(env);
  try {
    await visit(server);
  } finally {
    await server.close();
  }
}

async function visitConfiguredHouse() {
  console.log('\nA house is configured, so this only reads.');
  await withServer(process.env, lookAround);
  // A real token is not printed unasked.
  showClientConfiguration(builtBin('home-mcp'), { ...process.env, HOME_ASSISTANT_TOKEN: undefined });
}

async function visitTestHouse() {
  const house = new TestHouse(await up());
  try {
    await withServer(house.env, (server) => playTour(server, house));
  } finally {
    await house.close();
  }
  showClientConfiguration(builtBin('home-mcp'), house.env);
  console.log(`\nThe test house is still running at ${house.baseUrl}, so that configuration works now.`);
  console.log('End it with: node scripts/home-test-instance.mjs --down');
  console.log('For your own house, set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN and run this again.');
}

try {
  const isConfigured = process.env.HOME_ASSISTANT_URL?.trim() || process.env.HOME_ASSISTANT_TOKEN?.trim();
  await (isConfigured ? visitConfiguredHouse() : visitTestHouse());
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
