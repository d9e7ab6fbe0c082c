import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '@three-ws/home-test-instance';
import { marked } from 'marked';
import { sourceFiles } from './programs';

/** Every Markdown file, with all of its tokens in reading order. */
export async function readManual() {
  return (await sourceFiles())
    .filter((file) => file.endsWith('.md'))
    .map((file) => {
      const tokens = [];
      marked.walkTokens(marked.lexer(readFileSync(join(checkout, file), 'utf8')), (token) => void tokens.push(token));
      return { file, tokens };
    });
}
