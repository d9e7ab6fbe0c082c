import type { House } from '../house/house';

export interface DeviceQuestion {
  readonly ask: string;
  readonly holds: string[];
  readonly allow: string[];
  readonly guard?: string[];
}

/** What only the owner can know about the house's devices. */
export function deviceQuestions(_house: House): readonly DeviceQuestion[] {
  return [];
}
