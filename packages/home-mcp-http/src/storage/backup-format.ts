import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { messageOf, SetupError } from '../errors';
import { SCHEMAS } from './migrate';

/*
 * A backup is gzipped JSON: every lasting row, and the name of the schema that they fit. A large one continues in
 * further lines of the same shape, so neither making nor restoring it holds more than one line in memory.
 */

const Row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const Part = z.object({ format: z.literal(1), schema: z.string(), tables: z.record(z.string(), z.array(Row)) });
export type Row = z.infer<typeof Row>;
export type Part = z.infer<typeof Part>;

// `pipeline` also fails the stream that it returns, which is where the reader hears of it.
const heardLater = () => {};

export function packParts(parts: AsyncIterable<Part>): Readable {
  async function* lines() {
    for await (const part of parts) yield `${JSON.stringify(part)}\n`;
  }
  return pipeline(Readable.from(lines(), { objectMode: false }), createGzip(), heardLater);
}

/** A file that is cut short or damaged throws, at the latest after its last part. */
export async function* readParts(path: string): AsyncGenerator<Part> {
  try {
    for await (const line of linesOf(pipeline(createReadStream(path), createGunzip(), heardLater))) {
      const { data } = Part.safeParse(JSON.parse(line));
      if (!data || !SCHEMAS.includes(data.schema)) throw unreadable(path);
      yield data;
    }
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot read ${path} as a backup: ${messageOf(error)}`);
  }
}

/** It holds the `meta` table. */
export async function readFirstPart(path: string): Promise<Part> {
  for await (const part of readParts(path)) return part;
  throw unreadable(path);
}

const unreadable = (path: string) =>
  new SetupError(`${path} is not a backup that this release can read. If a newer one made it, upgrade.`);

/** `readline` also ends a line at U+2028 in newer Nodes, which JSON leaves unescaped. */
async function* linesOf(stream: Readable): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const [rest, ...following] = String(chunk).split('\n');
    line += rest;
    for (const next of following) {
      yield line;
      line = next;
    }
  }
  if (line) yield line;
}
