import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import type { RushState } from './state';

export const MACHINES = [
  { id: 'flywheel', ranks: 2 },
  { id: 'boiler', ranks: 2 },
  { id: 'metronome', ranks: 1 },
  { id: 'micrometer', ranks: 1 },
  { id: 'net', ranks: 2 },
  { id: 'thermos', ranks: 1 },
  { id: 'arm', ranks: 1 },
  { id: 'incubator', ranks: 1 },
  { id: 'till', ranks: 2 },
  { id: 'valve', ranks: 1 },
  { id: 'piston', ranks: 2 },
  { id: 'cam', ranks: 1 },
  { id: 'shuttle', ranks: 1 },
  { id: 'cooker', ranks: 2 },
  { id: 'magnet', ranks: 2 },
  { id: 'x-ray', ranks: 1 },
  { id: 'tunnel', ranks: 1 },
  { id: 'van', ranks: 1 },
  { id: 'broom', ranks: 1, when },
  { id: 'gilder', ranks: 2, when },
  { id: 'brake', ranks: 2, when },
  { id: 'nest', ranks: 1, when },
  { id: 'sledge', ranks: 1, when },
  { id: 'goose', ranks: 1, when, rare: true },
  { id: 'girder', ranks: 1, when, rare: true },
  { id: 'furnace', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type MachineId = (typeof MACHINES)[number]['id'];

export const machine = rankOf<MachineId>;

/** What two machines make together. */
export const PAIRS = {
  goldDust: ['broom', 'gilder'],
  goldPress: ['piston', 'magnet'],
  goldRain: ['nest', 'van'],
  hatchingBlast: ['valve', 'cooker'],
  secondArm: ['arm', 'shuttle'],
  warmNet: ['net', 'incubator'],
} as const satisfies Record<string, readonly [MachineId, MachineId]>;

export const paired = (state: RushState, pair: keyof typeof PAIRS): boolean =>
  when(state.tuning) && PAIRS[pair].every((id) => machine(state, id) > 0);

/** As `machine`, for the moment at which it acts: its lamp lights. */
export function work(state: RushState, id: MachineId): number {
  const rank = machine(state, id);
  if (rank > 0) state.workedAt[id] = state.tick;
  return rank;
}
