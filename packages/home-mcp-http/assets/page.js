// Passkeys need a script. Everything else here only adds comfort to pages that work without one.

const toBytes = (text) => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));

const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const withByteIds = (descriptors = []) => descriptors.map((entry) => ({ ...entry, id: toBytes(entry.id) }));

function encode({ id, type, response }) {
  const parts = ['clientDataJSON', 'attestationObject', 'authenticatorData', 'signature'].filter(
    (key) => response[key],
  );
  const encoded = Object.fromEntries(parts.map((key) => [key, toText(response[key])]));
  return JSON.stringify({ id, rawId: id, type, response: { ...encoded, transports: response.getTransports?.() } });
}

function createPasskey(form) {
  const options = JSON.parse(form.dataset.passkeyOptions);
  const publicKey = {
    ...options,
    challenge: toBytes(options.challenge),
    user: { ...options.user, id: toBytes(options.user.id) },
    excludeCredentials: withByteIds(options.excludeCredentials),
  };
  return navigator.credentials.create({ publicKey });
}

async function askPasskey(form) {
  const body = new URLSearchParams({ csrf: form.elements.csrf?.value ?? '', path: new URL(form.action).pathname });
  const response = await fetch(form.dataset.passkeyChallenge, { method: 'POST', body, redirect: 'manual' });
  if (!response.ok) throw new Error('Reload the page, then try again.');
  const options = await response.json();
  const publicKey = {
    ...options,
    challenge: toBytes(options.challenge),
    allowCredentials: withByteIds(options.allowCredentials),
  };
  return navigator.credentials.get({ publicKey });
}

const PASSKEY_FAULTS = {
  NotAllowedError: 'The passkey was not used. Try again.',
  InvalidStateError: 'This device already has a passkey for this account.',
};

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
    form.elements.passkey.value = encode(await (form.dataset.passkeyOptions ? createPasskey(form) : askPasskey(form)));
    form.submit();
  } catch (error) {
    form.querySelector('[role=alert]').textContent = PASSKEY_FAULTS[error.name] ?? error.message;
    button.disabled = false;
  }
});

for (const button of document.querySelectorAll('[data-copy]')) {
  button.hidden = !navigator.clipboard;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = 'Copied';
  });
}

for (const time of document.querySelectorAll('time')) {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

// Counted from the server's figure, since the device's clock may be wrong.
for (const clock of document.querySelectorAll('[data-countdown]')) {
  const end = Date.now() + Number(clock.dataset.countdown);
  const tick = () => {
    const seconds = Math.ceil((end - Date.now()) / 1000);
    if (seconds < 0) return location.replace(location.pathname);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    setTimeout(tick, 500);
  };
  tick();
}

if (document.querySelector('[data-refresh]')) setTimeout(() => location.replace(location.pathname), 1500);
