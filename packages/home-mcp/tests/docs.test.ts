import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { checkout } from '@three-ws/home-test-instance';
import GithubSlugger from 'github-slugger';
import { describe, expect, it } from 'vitest';
import { readManual } from './support/manual';
import { sourceFiles } from './support/programs';

const [pages, files] = await Promise.all([readManual(), sourceFiles()]);
const read = (file) => readFileSync(join(checkout, file), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

function linksIn({ type, href, raw }) {
  if (type === 'link' || type === 'image') return [href];
  return type === 'html' ? found(raw, /\b(?:src|href)="([^"]+)"/g) : [];
}

function anchorsOf(file) {
  const slugger = new GithubSlugger();
  const { tokens = [] } = pages.find((page) => page.file === file) ?? {};
  return tokens.filter(({ type }) => type === 'heading').map(({ text }) => slugger.slug(text));
}

function leadsSomewhere(link, from) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? posix.join(posix.dirname(from), path).replace(/\/$/, '') : from;
  const exists = files.some((file) => file === target || file.startsWith(`${target}/`));
  return exists && (anchor === undefined || anchorsOf(target).includes(anchor));
}

describe('the manual', () => {
  it.each(pages)('has no broken link or anchor in $file', ({ file, tokens }) => {
    const relative = tokens.flatMap(linksIn).filter((link) => !URL.canParse(link));
    expect(relative.filter((link) => !leadsSomewhere(link, file))).toEqual([]);
  });

  it('names only npm scripts that exist', () => {
    const named = new Set(pages.flatMap(({ file }) => found(read(file), /\bnpm run ([\w:-]+)/g)));
    expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(expect.arrayContaining([...named]));
  });

  it('lists exactly the settings that the product reads', () => {
    const settingsIn = (text, quote) => new Set(found(text, new RegExp(`${quote}(HOME(?:LAB)?_[A-Z_]+)${quote}`, 'g')));
    const source = files.filter((file) => /^packages\/(?!home-test-instance)[\w-]+\/src\//.test(file)).map(read);
    expect(settingsIn(read('docs/settings.md'), '`')).toEqual(settingsIn(source.join('\n'), "'"));
  });
});
