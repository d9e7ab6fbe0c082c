import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestHouse } from '@three-ws/home-test-instance';
import { Document, isMap, isNode, isSeq, parse, parseDocument, visit, YAMLMap, YAMLSeq } from 'yaml';

const KINDS = ['automation', 'script', 'scene'] as const;
/** Every value is moved as text, so that `1.0`, `on` and `008000` stay as their owner wrote them. */
const AS_WRITTEN = { schema: 'failsafe', aliasDuplicateObjects: false } as const;

export interface Routine {
  readonly kind: (typeof KINDS)[number];
  readonly id: string;
  readonly node: YAMLMap;
}

/** With each alias written out, since a routine may leave the file that holds the anchor. */
function withoutAliases(text: string): Document {
  const document = parseDocument(text, AS_WRITTEN);
  visit(document, { Alias: (_key, alias) => alias.resolve(document)?.clone() as YAMLMap });
  visit(document, { Value: (_key, node) => void delete node.anchor });
  return document;
}

/** Takes the routines out of a package's section, or an editor's file. Those that lack an id of their own are given one. */
function takeRoutines(kind: Routine['kind'], section: unknown, into: Routine[]): void {
  if (kind === 'script') {
    for (const { key, value } of isMap(section) ? section.items.splice(0) : [])
      if (isMap(value)) into.push({ kind, id: String(key), node: value });
    return;
  }
  for (const node of isSeq(section) ? section.items.splice(0).filter(isMap) : []) {
    const own = String(node.get('id') ?? '');
    const id = own && !into.some((other) => other.kind === kind && other.id === own) ? own : `unnamed_${into.length}`;
    node.set('id', id);
    into.push({ kind, id, node });
  }
}

function sectionOf(kind: Routine['kind'], routines: readonly Routine[]): YAMLMap | YAMLSeq {
  const section = kind === 'script' ? new YAMLMap() : new YAMLSeq();
  for (const { id, node } of routines.filter((routine) => routine.kind === kind)) {
    if (isMap(section)) section.set(id, node);
    else section.add(node);
  }
  return section;
}

/**
 * People who publish a configuration write nearly all of it in packages, out of the editors' reach. This moves routines
 * into the editors' files, a few at a time, since Home Assistant parses a whole file for each one that it reads or saves.
 */
export async function editorFiles(house: TestHouse) {
  const folder = await house.configFolder();
  const read = (name: string) => readFile(join(folder, `${name}.yaml`), 'utf8');
  async function load(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, `${name}.yaml`), text);
    for (const kind of KINDS) await house.run(`${kind}.reload`);
  }
  const first = {
    configuration: await read('configuration'),
    packages: await read('packages'),
    scenes: await read('scenes'),
  };
  const packages = withoutAliases(first.packages);
  const routines: Routine[] = [];
  takeRoutines('scene', withoutAliases(first.scenes).contents, routines);
  for (const { value } of isMap(packages.contents) ? packages.contents.items : [])
    for (const kind of KINDS)
      if (isMap(value) && isNode(value.get(kind))) takeRoutines(kind, value.get(kind), routines);
  const textOf = (node: unknown) => new Document(node, AS_WRITTEN).toString({ lineWidth: 0, directives: false });

  return {
    routines,
    /** Scenes are always there, since the gate can read no others. `alone` unloads the other scripts and automations. */
    open(some: readonly Routine[], alone: boolean): Promise<void> {
      const rest = routines.filter((routine) => !alone && !some.includes(routine));
      packages.set('other_routines', { automation: sectionOf('automation', rest), script: sectionOf('script', rest) });
      return load({
        configuration: first.configuration.replace(/^(automation|script):$/gm, '$1: !include $1s.yaml'),
        packages: textOf(packages.contents),
        automations: textOf(sectionOf('automation', some)),
        scripts: textOf(sectionOf('script', some)),
        scenes: textOf(sectionOf('scene', routines)),
      });
    },
    /** What the files hold of each routine, with the types of its keys. */
    async stored(some: readonly Routine[]): Promise<unknown[]> {
      const files = new Map<string, unknown>();
      for (const kind of KINDS) files.set(kind, parse(await read(`${kind}s`), { version: '1.1', mapAsMap: true }));
      return some.map(({ kind, id }) => {
        const file = files.get(kind);
        return file instanceof Map
          ? file.get(id)
          : [file].flat().find((one) => one instanceof Map && one.get('id') === id);
      });
    },
    close: () => load(first),
  };
}
