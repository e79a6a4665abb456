import type { Card, Mode } from './contract';
import { card as aha } from './aha/card';
import { card as cloudBreaker } from './cloud-breaker/card';
import { card as crackTheEgg } from './crack-the-egg/card';
import { card as electricRod } from './electric-rod/card';
import { card as flappy } from './flappy/card';
import { card as uncharted } from './uncharted/card';
import { card as verticalShooter } from './vertical-shooter/card';

/** Every game, in the hall's order. */
export const catalog: readonly Card[] = [
  crackTheEgg,
  aha,
  uncharted,
  cloudBreaker,
  flappy,
  verticalShooter,
  electricRod,
];

export const findCard = (id: string | undefined): Card | undefined => catalog.find((card) => card.id === id);

export const findMode = (card: Card, id: string | null | undefined): Mode | undefined =>
  card.modes.find((mode) => mode.id === id);
