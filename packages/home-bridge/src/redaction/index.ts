export { abridge, checkUnabridged, isAbridged, type Trim } from './abridge';
export { type KnownSecrets, redact } from './redact';
export { redactText } from './redact-text';
export { holdsSecret, isSecretKey, mayHoldSecrets, REDACTED } from './secret-names';
