export * from '../../../home-mcp-http/tests/support';
export { pairLink, spawnLink } from './link';
export { spawnWalledOff, whyNoNamespace } from './namespace';
export { wiretap } from './wiretap';
