// For this package's tests, the link's and the benchmark. Nothing here needs vitest.
export { assistant, service } from './assistant';
export { addAuthenticator, launchChromium } from './chromium';
export { firstRelease, whyNoFirstRelease } from './first-release';
export { hostedCommand, newFolder, removeFolder, spawnHosted, startHosted } from './hosted';
export { withholdAnswer } from './lost-answer';
export { oauthClient } from './oauth-client';
export { Person } from './person';
export { startPostgres } from './postgres';
