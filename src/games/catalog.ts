import { info as aha } from './aha/info';
import { info as cloudBreaker } from './cloud-breaker/info';
import type { GameInfo, Mode } from './contract';
import { info as crackTheEgg } from './crack-the-egg/info';
import { info as electricRod } from './electric-rod/info';
import { info as flappy } from './flappy/info';
import { info as uncharted } from './uncharted/info';
import { info as verticalShooter } from './vertical-shooter/info';

/** Every game, in the hall's order. */
export const catalog: readonly GameInfo[] = [
  crackTheEgg,
  aha,
  uncharted,
  cloudBreaker,
  flappy,
  verticalShooter,
  electricRod,
];

/** The games whose encores take turns as the day's special. It never changes, so that each date keeps its own. */
const SPECIALS = [crackTheEgg, aha, uncharted, cloudBreaker, flappy, verticalShooter, electricRod] as const;

export const findGame = (id: string | undefined): GameInfo | undefined => catalog.find((info) => info.id === id);

export const findMode = (info: GameInfo, id: string | null | undefined): Mode | undefined =>
  info.modes.find((mode) => mode.id === id);

/** The game whose encore is a day's special, and which of its two twists. They take turns by the days since 1970. */
export function specialTurn(dayNumber: number): { info: GameInfo; twist: 0 | 1 } {
  const turn = Math.abs(dayNumber);
  const info = SPECIALS[turn % SPECIALS.length] ?? SPECIALS[0];
  return { info, twist: Math.floor(turn / SPECIALS.length) % 2 === 0 ? 0 : 1 };
}

/** Everyone's challenge on one date, at any preset. */
export const dailySetup = (info: GameInfo, day: string) => ({
  mode: info.dailyMode ?? info.modes[0].id,
  seed: `daily ${day}`,
});

/** What loads the game that plays a mode. */
export const loaderOf = (info: GameInfo, mode?: Mode): GameInfo['load'] =>
  mode && 'load' in mode ? mode.load : info.load;

export const encoreOf = (info: GameInfo): Mode | undefined => info.modes.find(({ kind }) => kind === 'encore');

export function nextMode({ modes }: GameInfo, mode: Mode): Mode | undefined {
  const next = modes[modes.indexOf(mode) + 1];
  return mode.kind === 'level' && next?.kind === 'level' ? next : undefined;
}
