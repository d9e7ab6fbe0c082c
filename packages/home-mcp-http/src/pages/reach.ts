import { PAGES } from '../core';
import { Rejection } from '../errors';
import { listHouses } from '../houses/rights';
import { LEVELS, offeredLevels } from '../mcp/levels';
import type { Reach } from '../oauth/grants';
import type { Services } from '../services';
import type { Account } from '../storage/tables';
import { type Choice, choices } from './forms';
import { addressOfHouse, button, named, notice } from './parts';
import type { Visit } from './site';

/* The two questions that consent and a personal key share: which house, and how much of it. */

const GATEWAY: Choice = { value: 'gateway', label: 'No house', hint: "Only the gateway's tools" };

export function mayUseGateway({ policy }: Services, { role }: Account): boolean {
  return role === 'operator' && [...policy].some((grant) => !grant.startsWith('home.'));
}

async function targets(services: Services, { visitor: { account } }: Visit): Promise<Choice[]> {
  const houses = (await listHouses(services.db, account.id)).map((house) => ({
    value: house.id,
    label: named(house.name),
    hint: addressOfHouse(house),
  }));
  return mayUseGateway(services, account) ? [...houses, GATEWAY] : houses;
}

/** Undefined when the account has nothing to give access to. */
export async function reachFields(services: Services, visit: Visit) {
  const options = await targets(services, visit);
  if (options.length === 0) return undefined;
  const levels = offeredLevels(services.policy);
  return [
    choices(visit.form, { name: 'house', label: 'House' }, options),
    choices(
      visit.form,
      { name: 'level', label: 'Access', value: levels.includes('control') ? 'control' : 'read' },
      levels.map((value) => ({ value, ...LEVELS[value] })),
    ),
  ];
}

export async function chosenReach(services: Services, visit: Visit): Promise<Reach> {
  const chosen = (await targets(services, visit)).find(({ value }) => value === visit.form.get('house'));
  if (!chosen) throw new Rejection('Choose one of your houses.');
  return {
    house_id: chosen === GATEWAY ? null : chosen.value,
    level: offeredLevels(services.policy).find((level) => level === visit.form.get('level')) ?? 'read',
  };
}

export function connectHouseFirst() {
  return [
    notice('This account has no house yet. Connect one, then start again.', 'warn'),
    button(`${PAGES}/houses/new`, 'Connect a house', 'wide primary'),
  ];
}
