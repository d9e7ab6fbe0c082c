export { systemCode } from './system-code';
