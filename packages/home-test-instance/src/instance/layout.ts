import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

const fields = z.record(z.string(), z.unknown());
const lists = z.record(z.string(), z.array(z.string())).default({});

const layoutFile = z.strictObject({
  floors: lists,
  switch_as: z
    .array(
      z.strictObject({
        switch: z.string(),
        domain: z.string(),
        entity_id: z.string(),
        device_class: z.string().optional(),
        invert: z.boolean().default(false),
      }),
    )
    .default([]),
  /** Helpers made as in the UI: the answer to each page of the integration's config flow. */
  helpers: z
    .array(z.strictObject({ integration: z.string(), pages: z.array(fields), entity_id: z.string() }))
    .default([]),
  /** Entity registry updates, such as `new_entity_id`, `hidden_by` or `device_class`. */
  registry: z.record(z.string(), fields).default({}),
  areas: lists,
  labels: lists,
  names: z.record(z.string(), z.string()).default({}),
  exposed_to_assist: z.array(z.string()).default([]),
  scripts: z.record(z.string(), fields).default({}),
  automations: z.record(z.string(), fields).default({}),
});

/** What Home Assistant keeps in its registries rather than in YAML. */
export type Layout = z.infer<typeof layoutFile>;

export async function readLayout(definition: string): Promise<Layout> {
  const file = join(definition, 'layout.yaml');
  return layoutFile.parse((existsSync(file) && parse(await readFile(file, 'utf8'))) || {});
}
