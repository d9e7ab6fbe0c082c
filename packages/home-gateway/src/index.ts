export { type Gateway, type GatewayOptions, openGateway } from './gateway';
export type { Readiness } from './readiness';
