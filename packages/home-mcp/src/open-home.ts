import { HomeBridge, type HouseSettings } from '@three-ws/home-bridge';

/** In a file of its own so that the server can load the network code after it has listed its tools. */
export function openHome(house: HouseSettings): HomeBridge {
  const home = new HomeBridge(house);
  // A call that needs the house tries again, and reports the fault.
  home.ready().catch(() => {});
  return home;
}
