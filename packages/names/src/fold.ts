const ASCII = /^[ -~]*$/;
/** In these scripts people leave marks out. In others, such as Devanagari or kana, a mark makes another letter. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Arab}\p{sc=Hebr}])\p{M}+/gu;
const UNSEEN = /['’ʼ\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** The form in which names are compared: lower-case words of any script, without accents, joined by single spaces. */
export function fold(text: string): string {
  const words = ASCII.test(text)
    ? text
        .toLowerCase()
        .replaceAll("'", '')
        .replace(/[^a-z\d]+/g, ' ')
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(UNSEEN, '')
        .replace(OPTIONAL_MARKS, '')
        .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
        .normalize('NFC');
  // A name made only of symbols, such as an emoji, is still a name.
  return words.trim() || text.replace(UNSEEN, '').trim();
}
