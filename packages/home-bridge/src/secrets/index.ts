export { withSecretReads } from './hold';
export { secretReadBy } from './secret-reads';
