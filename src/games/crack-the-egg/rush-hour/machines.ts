import { rankOf, type Offer } from '../../../sim/offers';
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
] as const satisfies readonly Offer[];

export type MachineId = (typeof MACHINES)[number]['id'];

export const machine = rankOf<MachineId>;

/** As `machine`, for the moment at which it acts: its lamp lights. */
export function work(state: RushState, id: MachineId): number {
  const rank = machine(state, id);
  if (rank > 0) state.workedAt[id] = state.tick;
  return rank;
}
