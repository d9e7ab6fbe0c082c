import { fold, nearest } from '@three-ws/names';
import { describe, expect, it } from 'vitest';
import { paperHouse } from './support/paper-house';

const named = (friendly_name, state = 'off') => [state, { friendly_name }];

const { read } = paperHouse({
  states: {
    'climate.ac': named('AC'),
    'climate.ac_2': named('AC'),
    'light.a': named('Büro Decke'),
    'light.b': named('Extérieur nord'),
    'light.c': named('Свет на кухне'),
    'light.d': named('客厅吊灯'),
    'light.e': named('🎄'),
    'light.kitchen': named('Worktop'),
    'switch.worktop': named('Worktop'),
    'switch.pump_in': named('Pump In'),
    'light.twin': named('Extérieur nord'),
    'switch.fairy': named('Garage Door Fairy Lights'),
  },
  entities: [
    { entity_id: 'climate.ac', area_id: 'bedroom' },
    { entity_id: 'climate.ac_2', area_id: 'buro' },
    { entity_id: 'light.a', area_id: 'buro', aliases: [null, 'Desk lamp'] },
    { entity_id: 'light.twin', hidden_by: 'user' },
  ],
  areas: [
    { area_id: 'bedroom', name: 'Bedroom', floor_id: 'top' },
    { area_id: 'buro', name: 'Büro', aliases: [null, 'Study'], floor_id: 'top' },
    { area_id: 'garden', name: 'Garden', floor_id: 'garden_level' },
  ],
  floors: [
    { floor_id: 'top', name: 'Upstairs', aliases: ['Étage'] },
    { floor_id: 'garden_level', name: 'Garden' },
  ],
});

const failure = (resolve) => {
  try {
    return resolve();
  } catch ({ reason, candidates }) {
    return { reason, candidates };
  }
};

describe('fold', () => {
  it.each([
    ['Büro  DECKE', 'buro decke'],
    ['Straße_Süd', 'strasse sud'],
    ['ΦΩΣ Σαλονιού', 'φωσ σαλονιου'],
    ['Anna’s Łazienka', 'annas lazienka'],
    ['İŞIK', 'isik'],
    ['ＴＶ', 'tv'],
  ])('reads %s as %s', (text, folded) => {
    expect(fold(text)).toBe(folded);
    expect(fold(text.normalize('NFD'))).toBe(folded);
  });

  it('keeps the marks that tell letters apart', () => {
    expect(fold('ガス')).not.toBe(fold('カス'));
    expect(fold('कमरा')).not.toBe(fold('कमरे'));
  });
});

it('suggests only what is near', () => {
  expect(nearest('turn_onn', ['toggle', 'turn_off', 'turn_on'])).toEqual(['turn_on', 'turn_off']);
  expect(nearest('player.pause', ['player.join', 'player.media_pause'])[0]).toBe('player.media_pause');
  expect(nearest('banana', ['toggle', 'turn_on'])).toEqual([]);
});

describe('the entity that a write means', () => {
  it.each([
    [' LIGHT.A ', 'light.a'],
    ['Büro Decke'.normalize('NFD'), 'light.a'],
    ['buro decke', 'light.a'],
    ['Buero Decke', 'light.a'],
    ['desk lamp', 'light.a'],
    ['the desk lamp', 'light.a'],
    ['study light', 'light.a'],
    ['exterieur nord', 'light.b'],
    ['СВЕТ НА КУХНЕ', 'light.c'],
    ['客厅吊灯', 'light.d'],
    ['🎄', 'light.e'],
    ['bedroom AC', 'climate.ac'],
    ['AC in the study', 'climate.ac_2'],
  ])('%s is %s', (name, id) => expect(read.resolveEntity(name)).toBe(id));

  it('gives candidates for a shared name, unless the domain settles it', () => {
    expect(failure(() => read.resolveEntity('ac'))).toEqual({
      reason: 'ambiguous',
      candidates: ['climate.ac', 'climate.ac_2'],
    });
    expect(read.resolveEntity('worktop', { domains: ['switch'] })).toBe('switch.worktop');
  });

  it.each([
    ['light.kitchn', 'light.kitchen'],
    ['Bürro Decke', 'light.a'],
    ['garage door', 'switch.fairy'],
    ['pump', 'switch.pump_in'],
    ['吊灯', 'light.d'],
  ])('only suggests for %s', (name, id) => {
    const { reason, candidates } = failure(() => read.resolveEntity(name));
    expect([reason, candidates[0]]).toEqual(['not_found', id]);
  });
});

it('finds rooms and floors by name, alias or id', () => {
  expect(['BURO', 'study', 'Buero', 'etage', 'the bedroom', 'Garden'].map((name) => read.resolvePlace(name))).toEqual([
    { area_id: 'buro' },
    { area_id: 'buro' },
    { area_id: 'buro' },
    { floor_id: 'top' },
    { area_id: 'bedroom' },
    { area_id: 'garden' },
  ]);
  expect(failure(() => read.resolvePlace('bedrom'))).toEqual({
    reason: 'not_found',
    candidates: ['Bedroom', 'Upstairs', 'Garden'],
  });
});

it('gives a read every entity that shares the name', async () => {
  expect(await read.details('desk lamp, 客厅吊灯')).toHaveLength(2);
  expect((await read.details('AC')).map(({ area }) => area)).toEqual(['Bedroom', 'Büro']);
});
