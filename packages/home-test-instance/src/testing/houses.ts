import { randomUUID } from 'node:crypto';
import type { HouseAddress } from '../house-client';
import { OWNER_NAME } from '../instance/accounts';
import { down, type UpOptions, up } from '../instance/lifecycle';
import { cacheFolder } from '../locations';
import { TestHouse } from './test-house';

function configuredAddress(): HouseAddress | undefined {
  const { HOME_ASSISTANT_URL: baseUrl, HOME_ASSISTANT_TOKEN: token } = process.env;
  return baseUrl?.trim() && token?.trim() ? { baseUrl: baseUrl.trim(), token: token.trim() } : undefined;
}

/** Whether this run has a house. For `describe.skipIf(!isLive())`. */
export function isLive(): boolean {
  return configuredAddress() !== undefined;
}

/** The reference house that live tests share, secured. Leave it as you found it, and close it afterwards. */
export async function sharedHouse(): Promise<TestHouse> {
  const address = configuredAddress();
  if (!address) throw new Error('No house: set HOME_LIVE=1, or HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.');
  const house = new TestHouse(address);
  try {
    const { name } = await house.send<{ name: string }>({ type: 'auth/current_user' });
    if (name !== OWNER_NAME) {
      throw new Error(
        `Live tests unlock doors, so they only run on a house that the test instance made, and ${address.baseUrl} is not one. Set HOME_LIVE=1 to have them start their own.`,
      );
    }
    await house.secure();
    return house;
  } catch (error) {
    await house.close();
    throw error;
  }
}

class PrivateHouse extends TestHouse {
  readonly #folder: string;

  constructor(address: HouseAddress, folder: string, definition?: string) {
    super(address, definition);
    this.#folder = folder;
  }

  override async close(): Promise<void> {
    await super.close();
    await down(this.#folder);
  }
}

/** A new house for the caller alone, secured. Closing it ends it and removes its files. */
export async function privateHouse(options: Pick<UpOptions, 'definition' | 'version'> = {}): Promise<TestHouse> {
  const folder = cacheFolder('houses', `private-${randomUUID()}`);
  const house = new PrivateHouse(await up({ ...options, folder }), folder, options.definition);
  await house.secure().catch(async (error: unknown) => {
    await house.close();
    throw error;
  });
  return house;
}
