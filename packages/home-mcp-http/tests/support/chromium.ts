import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findOnPath, installWithApt, run } from './programs';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findChromium() {
  const installed = findOnPath('chromium', 'chromium-browser', 'google-chrome');
  return process.env.HOME_TEST_CHROMIUM || installed || [MAC_CHROME, chromium.executablePath()].find(existsSync);
}

async function installChromium() {
  await installWithApt('chromium');
  if (findChromium()) return;
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  await run(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium']).catch((cause) => {
    throw new Error('Install Chromium, or set HOME_TEST_CHROMIUM to its path.', { cause });
  });
}

/** Finds Chromium, or installs it. */
export async function launchChromium(): Promise<Browser> {
  if (!findChromium()) await installChromium();
  // Pages under test are all on loopback, and the browser has no business anywhere else.
  const loopbackOnly = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', loopbackOnly] });
}

/** Gives a tab a device that makes passkeys. `verifiesUser(false)` is a fingerprint that does not match. */
export async function addAuthenticator(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return {
    verifiesUser: (isUserVerified: boolean) =>
      devtools.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified }),
  };
}
