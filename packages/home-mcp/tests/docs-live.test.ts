import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { builtBin, checkout, isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { readManual } from './support/manual';
import { run, scratchFolder, serverFor } from './support/programs';

const INTERPRETERS = {
  'sh run': ['sh', '-ec'],
  'js run': [process.execPath, '--input-type=module', '--eval'],
};

const folder = scratchFolder();
const fences = (await readManual()).flatMap(({ file, tokens }) =>
  tokens
    .filter(({ type }) => type === 'code')
    .map(({ lang = '', text }, at, all) => ({ file, number: at + 1, lang, text, next: all[at + 1] })),
);
const programs = fences.filter(({ lang }) => lang.endsWith(' run'));
const calls = fences.filter(({ lang }) => /^json (?!result)/.test(lang));

/** Reads a documented result, in which `…` stands for the rest of a text. */
function expectation(json) {
  const startingWith = (start) => expect.toSatisfy((text) => text.startsWith(start), `starts with "${start}"`);
  return JSON.parse(json, (_, value) => (value?.endsWith?.('…') ? startingWith(value.slice(0, -1)) : value));
}

describe.skipIf(!isLive())("the manual's examples", () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
    symlinkSync(builtBin('home-mcp'), join(folder.path, 'home-mcp'));
  });
  afterEach(() => house.secure());
  afterAll(() => house?.close());

  it.each(programs)('$file: block $number runs', async ({ lang, text }) => {
    const [program, ...args] = INTERPRETERS[lang];
    const env = { ...house.env, PATH: folder.path + delimiter + process.env.PATH, TMPDIR: folder.path };
    const { code, stdout, stderr } = await run(program, [...args, text], { cwd: checkout, env, timeout: 100_000 });
    expect(code, stdout + stderr).toBe(0);
  });

  it.each(calls)('$file: block $number gets the answer shown', async ({ lang, text, next }) => {
    const server = await serverFor(house.env);
    const answer = await server.call(lang.split(' ')[1], JSON.parse(text));
    expect(answer).toMatchObject(next?.lang === 'json result' ? expectation(next.text) : { ok: true });
  });
});
