export { default as editDistance } from 'leven';
export { CUT, cleanName, shorten, stripInvisible } from './clean-name';
export { fold } from './fold';
export { KIND_WORDS } from './kinds';
export { nearest } from './nearest';
export { type Macro, type MacroFacts, type MacroMatch, Matcher } from './phrases/matcher';
export { type Found, WordIndex } from './word-index';
export { readAlike, wordsOf } from './words';
