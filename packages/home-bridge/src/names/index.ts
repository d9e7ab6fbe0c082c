export { fold } from './fold';
export { nearest } from './nearest';
