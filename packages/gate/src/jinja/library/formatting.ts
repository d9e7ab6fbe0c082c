import type { Args } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { each } from '../values/choices';
import { sortOf } from '../values/compare';
import { ANY_TEXT, Sequence, Text } from '../values/kinds';
import { intOf, isCount, isNumeric, numberOf } from '../values/numbers';
import type { AnyText } from '../values/patterns';
import { ANYTHING, type Value } from '../values/value';

/** A number in the format `d`, `02d` or `.1f`. Any other format gives any text. */
function formatted(run: Run, value: Value, format: string): Value {
  const [, width, places] = /^(?:(0[1-9]|)d|\.(\d)f)$/.exec(format) ?? [];
  return each(value, (option) => {
    if (!isNumeric(option) || (width ?? places) === undefined) return run.unfollowed([option], ANY_TEXT);
    const whole = intOf(option);
    if (width !== undefined && whole !== undefined && whole >= 0) return String(whole).padStart(Number(width), '0');
    const digits = new Text('', '', isCount(option) ? 'slug' : 'word', 4400);
    return isCount(option) || (places !== undefined && numberOf(option) !== undefined) ? digits : run.mayFail(digits);
  });
}

/** Puts what `fill` gives in place of each field. Splitting at the fields has left them at the odd places. */
function filled(run: Run, pieces: readonly string[], fill: (field: string) => Value): Value {
  return pieces.reduce((text: Value, piece, at) => run.concat(text, at % 2 === 0 ? piece : fill(piece)), '');
}

/** `format % operand`. */
export function percentFormat(run: Run, format: AnyText, operand: Value): Value {
  const isTuple = operand instanceof Sequence && operand.type !== 'list';
  const pieces = typeof format === 'string' ? format.split(/(%%|%[\d.]{0,4}[sdf])/) : ['%'];
  const fields = pieces.filter((piece, at) => at % 2 === 1 && piece !== '%%');
  const isKnown = isTuple ? operand.exact && operand.type === 'tuple' : sortOf(operand) !== undefined;
  // A tuple of one prints its item, and so fills one field as any value does.
  const values = isKnown ? (isTuple ? [...operand.parts] : [operand]) : [run.unfollowed([operand], ANYTHING)];
  if (values.length !== fields.length || pieces.some((piece, at) => at % 2 === 0 && piece.includes('%'))) {
    return run.unfollowed([operand], ANY_TEXT);
  }
  return filled(run, pieces, (field) => {
    if (field === '%%') return '%';
    return field === '%s' ? values.shift() : formatted(run, values.shift(), field.slice(1));
  });
}

/** `'{} and {name}'.format(…)`. */
export function braceFormat(run: Run, format: string, { positional, named, open }: Args): Value {
  const pieces = format.split(/(\{\{|\}\}|\{(?:\d|[a-z_]\w{0,50})?(?::[\w.]{1,5})?\})/i);
  const names = pieces
    .filter((piece, at) => at % 2 === 1 && /^\{(?!\{)/.test(piece))
    .map((field) => field.slice(1, -1).split(':')[0] ?? '');
  const automatic = names.filter((name) => name === '').length;
  const isThere = (name: string) => (/^\d?$/.test(name) ? Number(name) < positional.length : named.has(name));
  const isPlain = pieces.every((piece, at) => at % 2 === 1 || !/[{}]/.test(piece));
  const mixes = automatic > 0 && names.some((name) => /^\d/.test(name));
  if (open || !isPlain || mixes || automatic > positional.length || !names.every(isThere)) {
    return run.unfollowed([...positional, ...named.values()], ANY_TEXT);
  }
  let next = 0;
  return filled(run, pieces, (field) => {
    if (field === '{{' || field === '}}') return field.charAt(0);
    const [name = '', spec] = field.slice(1, -1).split(':');
    const value = /^\d?$/.test(name) ? positional[name === '' ? next++ : Number(name)] : named.get(name);
    return spec === undefined ? value : formatted(run, value, spec);
  });
}
