/** Parameters for a property test: quick and the same each time, unless a longer run is asked for (see CONTRIBUTING.md). */
export function seeded(seed, numRuns) {
  const { HOME_TEST_SEED, HOME_TEST_SCALE = 1 } = process.env;
  return { seed: Number(HOME_TEST_SEED ?? seed), numRuns: numRuns * Number(HOME_TEST_SCALE) };
}
