// What the published package exports, and its README documents.
export type { Macro, MacroMatch } from '@three-ws/names';
export type { Deadlines } from './connection/connection';
export type { DirectOptions } from './connection/direct-transport';
export type { HouseSocket, RestRequest, RestResponse, SocketListener, Transport } from './connection/transport';
export { type ErrorCode, HomeBridgeError, type Pending } from './errors';
export type * from './home-bridge';
export { HomeBridge } from './home-bridge';
export type * from './house/view';
export type * from './reads';
export { type KnownSecrets, redact } from './redaction';
export { changesInFolder } from './upkeep/change-folder';
export type * from './upkeep/types';
export type * from './writes/results';
