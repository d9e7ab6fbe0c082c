export type { Channel } from './channel';
export { encodeJson } from './messages';
export { randomPairingCode, readPairingCode } from './pairing-code';
export { remoteTransport } from './remote-transport';
export { serveTransport } from './serve-transport';
export * from './upgrade';
export { linkOffline, SOCKET_OPTIONS, type Upgraded, Wire } from './wire';
