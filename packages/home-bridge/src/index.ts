// What the other packages of this repository build on. Only `library.ts` is published.
export { houseAddress } from './connection/address';
export { Connection, type Deadlines } from './connection/connection';
export { type DirectOptions, directTransport, requestWithoutToken } from './connection/direct-transport';
export { type Command, type CommandType, ENTRY_HELPERS, isBridgeMessage, isBridgeRequest } from './connection/surface';
export * from './connection/transport';
export * from './errors';
export * from './home-bridge';
export { isInHouse } from './house/guard-list';
export type * from './house/view';
export * from './json';
export * from './library';
export * from './reads';
export { HouseClock } from './reads/house-clock';
export * from './redaction';
export { CHANGES_KEPT, CHECK_TOPICS, CONFIG_KINDS } from './upkeep/types';
export { checkLimits } from './writes/limits';
export { describedFields } from './writes/prepare-call';
export type * from './writes/results';
