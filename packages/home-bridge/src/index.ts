export { Connection, type Deadlines } from './connection/connection';
export { type DirectOptions, directTransport } from './connection/direct-transport';
export { type Command, type CommandType, isBridgeCommand, isBridgeRequest } from './connection/surface';
export * from './connection/transport';
export * from './errors';
export type * from './house/view';
export * from './json';
export type * from './writes/results';
