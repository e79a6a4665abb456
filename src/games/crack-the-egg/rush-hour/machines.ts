import { rankOf, type Offer } from '../../../sim/offers';
import type { RushState } from './state';

export const MACHINES = [
  {
    id: 'flywheel',
    title: 'Flywheel',
    ranks: ['Everything pays 30% more.', 'Everything pays 60% more.'],
    price: 'The tune plays faster.',
  },
  {
    id: 'boiler',
    title: 'Big Boiler',
    ranks: ['Fever climbs two steps higher.', 'Fever climbs four steps higher.'],
    price: 'It keeps you longer beside the shutter.',
  },
  {
    id: 'metronome',
    title: 'Metronome',
    ranks: ['The line is wider, and a long streak pays up to 40% more.'],
    price: 'Cracks off the line pay nothing.',
  },
  {
    id: 'micrometer',
    title: 'Micrometer',
    ranks: ['A crack in the very middle of the line pays half more.'],
    price: 'The line is thinner.',
  },
  {
    id: 'net',
    title: 'Safety Net',
    ranks: ['Catches one egg a shift at the shutter, and your fever stays.', 'Catches two a shift.'],
  },
  {
    id: 'thermos',
    title: 'Thermos',
    ranks: ['A mistake takes only a third of your fever.'],
    price: 'So the shutter stays close.',
  },
  {
    id: 'arm',
    title: 'Robot Arm',
    ranks: ['Cracks whatever you miss on the left belt.'],
    price: 'Its cracks pay nothing.',
  },
  {
    id: 'incubator',
    title: 'Incubator',
    ranks: ['Every 40 perfects in a row hatch a life, or points if you have them all.'],
  },
  {
    id: 'till',
    title: 'Cash Till',
    ranks: ['Every eighth perfect in a row pays four times.', 'It pays seven times.'],
  },
  {
    id: 'valve',
    title: 'Steam Valve',
    ranks: ['Twelve perfects at top fever blow a jackpot.'],
    price: 'The blast takes a step off your fever.',
  },
  {
    id: 'piston',
    title: 'Piston',
    ranks: ['A perfect on a bar’s first beat pays two and a half times.', 'It pays four times.'],
  },
  {
    id: 'cam',
    title: 'Crooked Cam',
    ranks: ['A perfect between the beats pays two and a half times.'],
    price: 'One on the beat pays a tenth less.',
  },
  {
    id: 'shuttle',
    title: 'Shuttle',
    ranks: ['A perfect on another belt than the last pays half more.'],
    price: 'One on the same belt pays half.',
  },
  {
    id: 'cooker',
    title: 'Pressure Cooker',
    ranks: ['Burning eggs and held eggs pay triple.', 'They pay five times.'],
  },
  {
    id: 'magnet',
    title: 'Gold Magnet',
    ranks: ['A perfect pulls in any gold in sight, for double pay.', 'It pays four times.'],
  },
  {
    id: 'x-ray',
    title: 'X-ray',
    ranks: ['Foxes and sleepers show at once. Each fox and blue egg let by pays.'],
  },
  {
    id: 'tunnel',
    title: 'Tunnel',
    ranks: ['Perfects pay 30% more.'],
    price: 'Eggs are hidden just before the line.',
  },
  {
    id: 'van',
    title: 'Express Van',
    ranks: ['A filled rush order pays four times.'],
    price: 'Orders ask for two more perfects.',
  },
] as const satisfies readonly Offer[];

export type MachineId = (typeof MACHINES)[number]['id'];

export const machine = (state: Pick<RushState, 'offers'>, id: MachineId): number => rankOf(state, id);

/** As `machine`, for the moment at which it acts: its lamp lights. */
export function work(state: RushState, id: MachineId): number {
  const rank = machine(state, id);
  if (rank > 0) state.workedAt[id] = state.tick;
  return rank;
}
