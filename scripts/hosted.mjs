// `npm run hosted`: the hosted server, with the test house beside it to connect.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadTestInstance, root } from './bootstrap.mjs';

const { builtBin, OWNER_LOGIN, up } = await loadTestInstance('home-mcp-http');

// With an argument this is one of the server's own commands, such as `npm run hosted -- reset-password NAME`.
if (process.argv.length === 2) {
  const { baseUrl, token } = await up().catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
  Object.assign(process.env, { HOME_ASSISTANT_URL: baseUrl, HOME_ASSISTANT_TOKEN: token });
  console.log(`
The test house is at ${baseUrl}. The server's first page offers to connect it.
Its own login is ${OWNER_LOGIN.username} / ${OWNER_LOGIN.password}
It keeps running after the server stops. End it with: node scripts/home-test-instance.mjs --down
`);
}

// Apart from the default folder, so that trying things out never touches a real server's accounts.
process.env.HOME_DATA_DIR ||= join(root, 'node_modules/.cache/hosted');
await import(pathToFileURL(builtBin('home-mcp-http')).href);
