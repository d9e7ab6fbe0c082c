export type { DetailOptions, EntityDetails } from './details';
export type { Floor, Graph, Room } from './graph';
export type { History, HistoryOptions } from './history';
export { HouseReader } from './house-reader';
export type { EntityFilter, EntityList, EntitySummary } from './list';
export type { Overview } from './overview';
