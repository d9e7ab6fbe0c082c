export * from './confirmation';
export * from './facts';
export * from './verdict';
