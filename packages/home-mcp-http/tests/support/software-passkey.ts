import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const PRESENT = 0x01;
const VERIFIED = 0x04;
const HAS_CREDENTIAL = 0x40;

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();

/** A passkey without a browser, for tests that need many proofs at once. Like a synced one, it keeps no counter. */
export function softwarePasskey(origin: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const rawId = randomBytes(16);
  const id = rawId.toString('base64url');
  const authenticatorData = (flags: number) =>
    Buffer.concat([sha256(new URL(origin).hostname), Buffer.of(flags, 0, 0, 0, 0)]);
  const clientData = (type: string, challenge: string) => Buffer.from(JSON.stringify({ type, challenge, origin }));
  const answer = (parts: Record<string, Uint8Array>) => {
    const encoded = Object.entries(parts).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64url')]);
    return JSON.stringify({ id, rawId: id, type: 'public-key', response: Object.fromEntries(encoded) });
  };

  return {
    id,
    create(challenge: string) {
      const { x, y } = publicKey.export({ format: 'jwk' });
      const point = [x, y].map((part) => Buffer.from(String(part), 'base64url'));
      const coseKey = isoCBOR.encode(
        new Map<number, number | Buffer | undefined>([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, point[0]],
          [-3, point[1]],
        ]),
      );
      const head = authenticatorData(PRESENT | VERIFIED | HAS_CREDENTIAL);
      const authData = Buffer.concat([head, Buffer.alloc(16), Buffer.of(0, rawId.length), rawId, coseKey]);
      const attestationObject = isoCBOR.encode(
        new Map<string, string | Buffer | Map<string, string>>([
          ['fmt', 'none'],
          ['attStmt', new Map()],
          ['authData', authData],
        ]),
      );
      return answer({ clientDataJSON: clientData('webauthn.create', challenge), attestationObject });
    },
    get(challenge: string, { verified = true } = {}) {
      const data = authenticatorData(verified ? PRESENT | VERIFIED : PRESENT);
      const clientDataJSON = clientData('webauthn.get', challenge);
      const signature = sign('sha256', Buffer.concat([data, sha256(clientDataJSON)]), privateKey);
      return answer({ clientDataJSON, authenticatorData: data, signature });
    },
  };
}
