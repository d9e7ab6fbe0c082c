export { type KnownSecrets, redact, secretsIn } from './redact';
export { redactText } from './redact-text';
export { holdsSecret, isSecretKey, mayHoldSecrets, REDACTED } from './secret-names';
