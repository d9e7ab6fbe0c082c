/** The public attributes of Python's own types, as far as Home Assistant's sandbox shows them. */
const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const TEXT_METHODS = words(`
  capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha isascii isdecimal
  isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans partition
  removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase
  title translate upper zfill`);
export const SEQUENCE_METHODS = words('copy count index');
export const DICT_METHODS = words('copy fromkeys get items keys values');
/** The sandbox gives Undefined for these, whatever keys the dict has. */
export const DICT_CHANGERS = words('clear pop popitem setdefault update');
export const NUMBER_MEMBERS = words(`
  as_integer_ratio bit_count bit_length conjugate denominator from_bytes from_number fromhex hex imag is_integer numerator
  real to_bytes`);
export const MOMENT_FIELDS = words('year month day hour minute second microsecond');

const OTHER_METHODS = words(`
  astimezone combine ctime date decode difference dst fromisocalendar fromisoformat fromordinal fromtimestamp intersection
  isdisjoint isocalendar isoformat isoweekday issubset issuperset next now reset strftime strptime symmetric_difference time
  timestamp timetuple timetz today toordinal total_seconds tzname union utcnow utcoffset utctimetuple weekday as_dict from_keys`);

/** A method that data has, so calling it on an unknown value reads nothing more. */
export const isMethodOfData = (name: string): boolean =>
  [TEXT_METHODS, SEQUENCE_METHODS, DICT_METHODS, NUMBER_MEMBERS, OTHER_METHODS].some((names) => names.has(name));
