export { oneOf, optionsOf, someOf } from './values/choices';
export { equal } from './values/compare';
export { ANY_TEXT } from './values/kinds';
export { fieldOf, itemsOf, keysOf, overlay, partly, stateObject } from './values/records';
export { commaPartsOf, textsOf } from './values/texts';
export { ANYTHING, isFields, keyOf, Vague, type Value } from './values/value';
