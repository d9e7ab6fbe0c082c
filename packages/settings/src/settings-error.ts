const MOST_SHOWN = 10;

/** Every mistake found in some settings, so that one round of fixes is enough. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
  readonly problems: readonly string[];

  constructor(problems: readonly string[]) {
    const hidden = problems.length - MOST_SHOWN;
    const shown = hidden > 0 ? [...problems.slice(0, MOST_SHOWN), `And ${hidden} more.`] : problems;
    super(shown.join('\n'));
    this.problems = shown;
  }
}
