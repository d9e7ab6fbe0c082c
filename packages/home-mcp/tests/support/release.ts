/** Whether the house runs a Home Assistant from before 2026. */
export async function isFrom2025(house) {
  return (await house.send({ type: 'get_config' })).version.startsWith('2025.');
}
