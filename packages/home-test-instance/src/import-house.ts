import { rm } from 'node:fs/promises';
import { z } from 'zod';
import { usualVersion } from './instance/lifecycle';
import { importerScript } from './locations';
import { installHomeAssistant } from './python/home-assistant';
import { run } from './python/programs';

const failure = z.object({ stderr: z.string().min(1) });

/**
 * Writes a house folder from anybody's configuration folder, git checkout or bare repository, with stand-ins for its
 * hardware. Resolves to the files that it includes and that could not be read.
 */
export async function importHouse(from: { path: string; commit?: string }, definition: string): Promise<string[]> {
  const { bin } = await installHomeAssistant(usualVersion());
  await rm(definition, { recursive: true, force: true });
  const args = ['-B', importerScript, from.path, definition, ...(from.commit ? [from.commit] : [])];
  const printed = await run(bin('python'), args).catch((cause: unknown) => {
    throw new Error(`${from.path}: ${failure.safeParse(cause).data?.stderr.trim() ?? cause}`, { cause });
  });
  return printed.split('\n').filter(Boolean);
}
