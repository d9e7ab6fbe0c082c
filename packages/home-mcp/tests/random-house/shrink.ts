/** The path of every part of a JSON value, the outermost first. */
function partsOf(value) {
  const paths = [{ path: [], part: value }];
  for (const { path, part } of paths) {
    if (typeof part !== 'object' || part === null) continue;
    // From the end, so that taking an item out of a list does not move those still to be tried.
    for (const [key, inner] of Object.entries(part).reverse()) paths.push({ path: [...path, key], part: inner });
  }
  return paths.slice(1).map(({ path }) => path);
}

function without(value, [key, ...rest]) {
  if (rest.length > 0) return Object.assign(structuredClone(value), { [key]: without(value[key], rest) });
  if (Array.isArray(value)) return value.toSpliced(Number(key), 1);
  return Object.fromEntries(Object.entries(value).filter(([name]) => name !== key));
}

/** Home Assistant rejects whatever lacks one of these, so there is no need to try. */
const NEEDED =
  /^(drawn|start|calls|domain|service|trigger|platform|condition|action|\w*_template|event_type|input|path)$/;

/** Takes parts out of a trial for as long as it `stillFails`, within a number of `tries`. */
export async function shrink(trial, stillFails, tries: number) {
  let smallest = trial;
  const kept = new Set<string>();
  for (let left = tries; left > 0; left -= 1) {
    const path = partsOf(smallest).find((each) => !NEEDED.test(each.at(-1)) && !kept.has(each.join('/')));
    if (!path) break;
    const smaller = without(smallest, path);
    if (await stillFails(smaller)) smallest = smaller;
    else kept.add(path.join('/'));
  }
  return smallest;
}
