import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findOnPath, fromDebian, run } from './programs';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findChromium() {
  const installed = findOnPath('chromium', 'chromium-browser', 'google-chrome');
  return process.env.HOME_TEST_CHROMIUM || installed || [MAC_CHROME, chromium.executablePath()].find(existsSync);
}

async function debianChromium() {
  const { root, env } = (await fromDebian('chromium')) ?? {};
  // Ubuntu's package holds no browser.
  const executablePath = root && join(root, 'usr/lib/chromium/chromium');
  if (!executablePath || !existsSync(executablePath)) return undefined;
  const fonts = { FONTCONFIG_PATH: `${root}/etc/fonts:/etc/fonts`, XDG_DATA_HOME: `${root}/usr/share` };
  return { executablePath, env: { ...process.env, ...env, ...fonts } };
}

async function playwrightChromium() {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  await run(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium']).catch((cause) => {
    throw new Error('Install Chromium, or set HOME_TEST_CHROMIUM to its path.', { cause });
  });
  return { executablePath: chromium.executablePath() };
}

/** Finds Chromium, or fetches it. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  const program = executablePath ? { executablePath } : ((await debianChromium()) ?? (await playwrightChromium()));
  // Pages under test are all on loopback, and the browser has no business anywhere else.
  const loopbackOnly = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';
  return chromium.launch({ ...program, args: ['--disable-gpu', '--disable-quic', loopbackOnly] });
}

/** Gives a tab a device that makes passkeys. `verifiesUser(false)` is a fingerprint that does not match. */
export async function addAuthenticator(page: Page, { hasResidentKey = true } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return {
    passkeys: async () => (await devtools.send('WebAuthn.getCredentials', { authenticatorId })).credentials,
    verifiesUser: (isUserVerified: boolean) =>
      devtools.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified }),
  };
}
