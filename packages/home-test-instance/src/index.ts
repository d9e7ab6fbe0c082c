export { runCommandLine } from './cli';
export { exclusively } from './exclusively';
export { freePort, listenOnLoopback } from './free-port';
export { type HouseAddress, type HouseClient, houseClient } from './house-client';
export { importHouse } from './import-house';
export { OWNER_LOGIN } from './instance/accounts';
export { createHelper, runConfigFlow } from './instance/editor';
export { down, up } from './instance/lifecycle';
export { livedInHouse } from './lived-in-house';
export {
  blankHouse,
  cacheFolder,
  checkout,
  devicesHouse,
  handwrittenHouse,
  referenceHouse,
  spanishHouse,
} from './locations';
export { progress } from './progress';
export { pythonEnvironment } from './python/environment';
export { type Call, readCases } from './testing/case-file';
export { everydayCalls } from './testing/everyday-calls';
export { isLive, privateHouse, sharedHouse } from './testing/houses';
export { runCases, type SendCall } from './testing/run-cases';
export { builtBin, type StdioServer, stdioServer } from './testing/stdio-server';
export { type TcpProxy, tcpProxy } from './testing/tcp-proxy';
export { TestHouse } from './testing/test-house';
export type { Watch } from './testing/watch';
export { waitFor } from './wait-for';
