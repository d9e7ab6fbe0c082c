const QUOTES = `"'\`“”‘’„«»`;
/** Zero-width characters come along when text is copied from a web page or a chat. */
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]/g;

/** A value without the spaces, quotes and trailing comma that it was typed or pasted with. */
export function unquote(typed: string): string {
  let text = typed.replace(INVISIBLE, '').trim();
  if (text.endsWith(',') || text.endsWith(';')) text = text.slice(0, -1).trimEnd();
  while (text.length > 1 && QUOTES.includes(text.charAt(0)) && QUOTES.includes(text.charAt(text.length - 1))) {
    text = text.slice(1, -1).trim();
  }
  return text;
}

export function parseSwitch(text: string): boolean | undefined {
  if (/^(?:true|yes|on|1)$/i.test(text)) return true;
  return /^(?:false|no|off|0)$/i.test(text) ? false : undefined;
}
