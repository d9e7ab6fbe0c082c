// Comforts for pages that also work without a script: local times, Copy, the countdown, and following the house.

const FOLLOW_EVERY_MS = 1000;
const FOCUSABLE = 'a, button, summary, input:not([type=hidden])';

function enhance(main) {
  for (const button of main.querySelectorAll('[data-copy]')) {
    button.hidden = !navigator.clipboard;
    button.addEventListener('click', async () => {
      await navigator.clipboard.writeText(button.previousElementSibling.textContent);
      button.textContent = 'Copied';
    });
  }
  for (const time of main.querySelectorAll('time')) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  }
  // Counted from the server's figure, since the device's clock may be wrong.
  for (const clock of main.querySelectorAll('[data-countdown]')) {
    const end = Date.now() + Number(clock.dataset.countdown);
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
      if (clock.isConnected) setTimeout(tick, 500);
    };
    tick();
  }
}

/** What the reader had unfolded stays so, and the focus stays where it was. */
function replace(main, fresh) {
  const nameOf = (element) => `${element.href ?? element.form?.action} ${element.textContent}`;
  const unfolded = new Set([...main.querySelectorAll('details[open] > summary')].map(nameOf));
  const focused = main.contains(document.activeElement) && nameOf(document.activeElement);
  main.replaceWith(fresh);
  for (const summary of fresh.querySelectorAll('summary')) summary.parentElement.open ||= unfolded.has(nameOf(summary));
  [...fresh.querySelectorAll(FOCUSABLE)].find((element) => nameOf(element) === focused)?.focus({ preventScroll: true });
  enhance(fresh);
}

/** Asks for the same page again, which any replica can answer, and shows it if its stamp has changed. */
async function refresh(main) {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(10_000) });
  if (response.status >= 500 || response.status === 429) throw new Error('The server is not answering');
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const fresh = page.querySelector('main');
  // Signed out, removed from the house, or led on to another page.
  if (response.redirected || !response.ok) return location.replace(response.url);
  if (fresh.dataset.live === main.dataset.live || pressing) return;
  document.title = page.title;
  replace(main, fresh);
}

async function follow() {
  const main = document.querySelector('main');
  if (!main.dataset.live) return;
  if (!document.hidden) {
    document.querySelector('[data-outdated]').textContent = await refresh(main).then(
      () => '',
      () => 'The server is not answering, so this page may be out of date.',
    );
  }
  setTimeout(follow, FOLLOW_EVERY_MS);
}

// A button that moved between press and release would miss the tap, or give it to another.
let pressing = false;
for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
  document.addEventListener(type, () => {
    pressing = type === 'pointerdown';
  });
}

enhance(document.querySelector('main'));
setTimeout(follow, FOLLOW_EVERY_MS);
