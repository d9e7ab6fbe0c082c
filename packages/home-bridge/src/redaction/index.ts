export { cleanName, shorten } from './clean-name';
export { type KnownSecrets, redact } from './redact';
export { redactText } from './redact-text';
export { holdsSecret, isSecretKey, REDACTED } from './secret-names';
