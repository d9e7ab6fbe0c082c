/** Resolves to true once `event` settles, or to false after `ms`. Leaves no timer behind. */
export async function happensWithin(ms: number, event: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  const happened = () => true;
  return Promise.race([event.then(happened, happened), late]).finally(() => clearTimeout(timer));
}
