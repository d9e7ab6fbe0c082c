// Passkeys, which need a script, and sending each form once.

const toBytes = (text) => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));

const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const withByteIds = (descriptors = []) => descriptors.map((entry) => ({ ...entry, id: toBytes(entry.id) }));

function encode(credential) {
  const { id, type, response } = credential;
  const parts = ['clientDataJSON', 'attestationObject', 'authenticatorData', 'signature'].filter(
    (key) => response[key],
  );
  const encoded = Object.fromEntries(parts.map((key) => [key, toText(response[key])]));
  return JSON.stringify({
    id,
    rawId: id,
    type,
    response: { ...encoded, transports: response.getTransports?.() },
    clientExtensionResults: credential.getClientExtensionResults(),
  });
}

/** Fetched at the tap, so that it is fresh however long the page has been open. */
async function fetchOptions(form) {
  const body = new URLSearchParams({ csrf: form.elements.csrf?.value ?? '', path: new URL(form.action).pathname });
  const response = await fetch(form.dataset.passkeyChallenge, { method: 'POST', body, redirect: 'manual' });
  if (response.ok) return response.json();
  // Signed out, or out of date. Loaded again, the page leads to whatever is needed first.
  if (response.status === 403 || response.status === 410) location.replace(location.href);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  throw new Error(page.querySelector('main p')?.textContent ?? 'Reload the page, then try again.');
}

async function usePasskey(form) {
  const options = await fetchOptions(form);
  const publicKey = { ...options, challenge: toBytes(options.challenge) };
  if (form.dataset.passkey !== 'create') {
    return navigator.credentials.get({
      publicKey: { ...publicKey, allowCredentials: withByteIds(options.allowCredentials) },
    });
  }
  const user = { ...options.user, id: toBytes(options.user.id) };
  return navigator.credentials.create({
    publicKey: { ...publicKey, user, excludeCredentials: withByteIds(options.excludeCredentials) },
  });
}

// Browsers give one error for a cancelled prompt and for a device that has no passkey, so each hint covers both.
const NOT_USED = {
  create:
    'No passkey was made. The device must be able to store one and to check a fingerprint, face or PIN, which some older security keys cannot.',
  'sign-in':
    'No passkey was used. If this device has none, choose another device in the prompt, or sign in with your password.',
  prove:
    'The passkey was not used. If this device does not have it, choose another device in the prompt, or open this page on the device that does. If it is lost, ask whoever runs this server for a reset link.',
};

function explain({ name, message }, form) {
  if (name === 'InvalidStateError') return 'This device already has a passkey for this account.';
  return name === 'NotAllowedError' || name === 'ConstraintError' ? NOT_USED[form.dataset.passkey] : message;
}

/** A double click would make two keys, or spend an invitation and then report it as used. */
function sendOnce(event) {
  const { dataset } = event.target;
  if (Date.now() - Number(dataset.sentAt) < 5000) event.preventDefault();
  else dataset.sentAt = Date.now();
}

document.addEventListener('submit', async (event) => {
  const form = event.target;
  if (!form.elements.passkey) return sendOnce(event);
  event.preventDefault();
  const button = form.querySelector('button');
  button.disabled = true;
  try {
    if (!window.PublicKeyCredential) throw new Error('This browser has no passkeys. Open this page in another.');
    form.elements.passkey.value = encode(await usePasskey(form));
    form.submit();
  } catch (error) {
    form.querySelector('[role=alert]').textContent = explain(error, form);
    button.disabled = false;
  }
});
