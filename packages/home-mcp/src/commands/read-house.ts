import { HomeBridgeError, type HouseView } from '@three-ws/home-bridge';
import { type Environment, readDataDir, readHouseSettings, SettingsReader } from '@three-ws/settings';
import { GuardedHome } from '../guards/guarded-home';

export interface Failure {
  readonly ok: false;
  readonly error: string;
  readonly message: string;
}

const failure = (error: string, message: string): Failure => ({ ok: false, error, message });

/** Connects, looks at the whole house once, and hangs up. */
export async function readHouse<Found extends object>(
  env: Environment,
  look: (view: HouseView) => Found,
): Promise<({ readonly ok: true } & Found) | Failure> {
  const settings = new SettingsReader(env);
  const house = readHouseSettings(settings);
  if (!house || settings.problems.length > 0) return failure('bad_settings', settings.problems.join('\n'));

  const home = new GuardedHome(house, readDataDir(settings)).bridge;
  try {
    const view = await home.ready();
    await view.settled();
    if (view.stale) return failure('not_connected', 'Home Assistant is still starting. Try again in a minute.');
    return { ok: true, ...look(view) };
  } catch (error) {
    if (error instanceof HomeBridgeError) return failure(error.code, error.message);
    throw error;
  } finally {
    home.close();
  }
}
