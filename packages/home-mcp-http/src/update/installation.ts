import {
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { createWhole, systemCode, writeWhole } from '@three-ws/files';
import * as z from 'zod';
import { SetupError } from '../errors';

/*
 * An installed server starts from FOLDER/dist/index.js. Each update goes into a folder under FOLDER/releases, and that
 * file becomes a link to it. One rename replaces the link, so at every moment it starts one whole release.
 */

const ENTRY = join('dist', 'index.js');

/** What a release took over from, which is all that going back needs. */
const Takeover = z.object({
  /** The entry of the release before. */
  previous: z.string(),
  backup: z.string(),
  at: z.number(),
  tarballHash: z.string(),
  /** The database's tables before, and those that it added if it got as far as being ready. */
  tables: z.array(z.string()),
  added: z.array(z.string()).optional(),
});
export type Takeover = z.infer<typeof Takeover>;

/** The folder that `command` belongs to. npm puts a link to its entry on the path. */
export function folderOfCommand(command: string): string | undefined {
  if (!existsSync(command)) return undefined;
  if (command.endsWith(sep + ENTRY)) return realpathSync(dirname(dirname(command)));
  return lstatSync(command).isSymbolicLink()
    ? folderOfCommand(resolve(dirname(command), readlinkSync(command)))
    : undefined;
}

export class Installation {
  readonly folder: string;
  readonly #entry: string;
  readonly #releases: string;

  constructor(folder: string | undefined) {
    if (!folder || existsSync(join(folder, 'tsup.config.ts'))) {
      throw new SetupError('This server runs from a clone. Back it up, pull, build and start it again.');
    }
    if (!existsSync(join(folder, ENTRY)))
      throw new SetupError(`No server is installed in ${folder}: it has no ${ENTRY}.`);
    this.folder = realpathSync(folder);
    this.#entry = join(this.folder, ENTRY);
    this.#releases = join(this.folder, 'releases');
  }

  /** The entry of the release in use. The first one gets a second name, since the link will take its own. */
  current(): string {
    if (lstatSync(this.#entry).isSymbolicLink()) return realpathSync(this.#entry);
    const first = join(dirname(this.#entry), 'first-release.js');
    rmSync(first, { force: true });
    linkSync(this.#entry, first);
    return first;
  }

  switchTo(entry: string): void {
    const draft = `${this.#entry}.next`;
    rmSync(draft, { force: true });
    symlinkSync(relative(dirname(this.#entry), entry), draft);
    renameSync(draft, this.#entry);
  }

  releaseFolder(name: string): string {
    return join(this.#releases, name);
  }

  /** Undefined for the first release. */
  takeoverBy(entry: string): Takeover | undefined {
    const record = this.#recordOf(entry);
    return record && existsSync(record) ? Takeover.parse(JSON.parse(readFileSync(record, 'utf8'))) : undefined;
  }

  recordTakeover(entry: string, takeover: Takeover): void {
    writeWhole(String(this.#recordOf(entry)), JSON.stringify(takeover));
  }

  /** Removes every release but the one in use and the one before it. */
  prune(): void {
    const current = this.current();
    const kept = [current, this.takeoverBy(current)?.previous ?? current].map((entry) => this.#nameOf(entry));
    for (const name of existsSync(this.#releases) ? readdirSync(this.#releases) : []) {
      if (!kept.includes(name)) rmSync(this.releaseFolder(name), { recursive: true });
    }
  }

  /** Runs `work` unless another update or rollback is running. A killed one holds nothing. */
  async alone(work: () => Promise<void>): Promise<void> {
    const lock = join(this.folder, 'update.pid');
    const holder = existsSync(lock) ? Number(readFileSync(lock, 'utf8')) : undefined;
    if (holder !== undefined && !isAlive(holder)) rmSync(lock);
    if (!createWhole(lock, String(process.pid))) {
      throw new SetupError(`Another update or rollback is running. If it is not, delete ${lock}.`);
    }
    await work().finally(() => rmSync(lock, { force: true }));
  }

  #nameOf(entry: string): string | undefined {
    const [name] = relative(this.#releases, entry).split(sep);
    return name === '..' ? undefined : name;
  }

  #recordOf(entry: string): string | undefined {
    const name = this.#nameOf(entry);
    return name && join(this.releaseFolder(name), 'takeover.json');
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}
