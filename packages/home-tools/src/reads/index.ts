export { getEntity } from './get-entity';
export { history } from './history';
export { homeOverview } from './home-overview';
export { listEntities } from './list-entities';
