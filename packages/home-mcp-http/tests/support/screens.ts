import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { expect } from 'vitest';
import { addAuthenticator } from './chromium';

export const PHONE = { width: 390, height: 844 };
const PASSWORD = 'correct horse battery staple';

/** Twice the usual size, which is as far as WCAG asks text to grow. */
const LOOKS = [
  { name: 'dark', colorScheme: 'dark', fontSize: '' },
  { name: 'large', colorScheme: 'light', fontSize: '200%' },
  { name: 'light', colorScheme: 'light', fontSize: '' },
] as const;

/** A phone with a passkey device of its own. */
export async function phoneIn(browser: Browser) {
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: process.env.HOME_SCREENSHOTS ? 2 : 1 });
  const authenticator = await addAuthenticator(page);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  const heading = (name?: string | RegExp) => page.getByRole('heading', { level: 1, name }).waitFor();
  return {
    page,
    authenticator,
    press,
    heading,
    follow: (name: string) => page.getByRole('link', { name }).first().click(),
    text: () => page.locator('main').innerText(),
    /** Fills in the page that a one-time link opens, and makes a passkey. */
    async createAccount(name: string) {
      await page.getByLabel('User name').fill(name);
      await page.getByLabel('Password').fill(PASSWORD);
      await press('Create account');
      await press('Create passkey');
      await heading(/^Houses|^Connect your house/);
    },
    /** Checks the page in light, in dark and with large text. With HOME_SCREENSHOTS set to a folder, it keeps pictures there. */
    async inspect(name: string, title?: string | RegExp, alsoCheck?: () => Promise<void>) {
      await heading(title);
      await page.waitForLoadState();
      await page.evaluate(axe.source);
      for (const look of LOOKS) {
        await checkLook(page, `${name}-${look.name}`, look);
        await alsoCheck?.();
      }
    },
  };
}

async function checkLook(page: Page, name: string, { colorScheme, fontSize }: (typeof LOOKS)[number]) {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(`document.documentElement.style.fontSize = '${fontSize}'`);
  if (!fontSize) {
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ resultTypes: ['violations'], preload: false })`,
    );
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      name,
    ).toEqual([]);
  }
  const folder = process.env.HOME_SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage: !name.startsWith('approval') });
  }
  expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(PHONE.width);
}
