import { listOf } from '../evaluate/iterate';
import type { Builtin } from '../evaluate/objects';
import { each, oneOf, someOf } from '../values/choices';
import { ANY_BOOLEAN, ANY_SLUG, ANY_TEXT, isText, Text } from '../values/kinds';
import { ANYTHING, limited, type Value } from '../values/value';
import { ABSENT, allOf, type Table, taking, unfollowed } from './signature';

const ANY_ID = new Text('', '', 'word', 255);

/** Asks the house, and falls back on `anyResult` where it does not know, or the argument is not known. */
const lookup = (name: string, signature: string, anyResult: Value): Builtin =>
  taking(signature, (run, argument = signature === '' ? ABSENT : undefined) =>
    each(argument, (option) => {
      if (option !== ABSENT && !isText(option)) return run.unfollowed([option], anyResult);
      if (option instanceof Text) return anyResult;
      const found = limited(run.world.lookup(name, typeof option === 'string' ? option : undefined));
      if (found === ANYTHING) return anyResult;
      return each(found, (one) => (Array.isArray(one) ? listOf(one, 'all') : (one ?? null)));
    }),
  );

const lookups = (names: string, anyResult: Value) => allOf(names, (name) => lookup(name, '-', anyResult));

/** Each is both a function and a filter. */
export const REGISTRY_FILTERS: Table = {
  ...lookups('area_entities device_entities floor_entities integration_entities label_entities', someOf([ANY_SLUG])),
  ...lookups('area_devices floor_areas label_areas label_devices', someOf([ANY_ID])),
  ...lookups('area_id config_entry_id device_id floor_id label_id', oneOf([ANY_ID, null])),
  ...lookups('area_name device_name floor_name label_description label_name', oneOf([ANY_TEXT, null])),
  ...allOf('config_entry_attr device_attr issue', () => unfollowed()),
  labels: lookup('labels', '-?', someOf([ANY_ID])),
};

export const REGISTRY_TESTS = allOf('is_device_attr is_hidden_entity', () => unfollowed(ANY_BOOLEAN));

export const REGISTRY_FUNCTIONS: Table = {
  ...REGISTRY_FILTERS,
  ...REGISTRY_TESTS,
  ...allOf('areas floors', (name) => lookup(name, '', someOf([ANY_ID]))),
  issues: unfollowed(),
};
