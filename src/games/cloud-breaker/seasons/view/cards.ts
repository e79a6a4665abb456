import type { Cards, Preview } from '../../../contract';
import { playedBy, timesBy } from '../../../previews';
import { MIDDLE_X, NEVER } from '../../state';
import { tend } from '../bot';
import { puff } from '../dealing';
import { head } from '../flight';
import { start, step } from '../rules';
import { PAIRS, traitsOf, type SeedId } from '../seeds';
import type { Drop, SeasonsState } from '../state';
import { tuning } from '../tuning';
import { icon } from './icons';

const CROP = { x: MIDDLE_X - 170, y: 450, width: 340, height: 340 };
/** Nearer and higher, for a card that is about the ladybird and the clouds. */
const SKY_CROP = { x: MIDDLE_X - 145, y: 425, width: 290, height: 290 };
const TICKS = 110;

interface Scene {
  /** The ladybird is smashed, only returned, or left alone. */
  play?: 'smash' | 'return' | 'idle';
  /** It falls from above the leaf, unless it is kept up out of the picture. */
  away?: boolean;
  drops?: Drop['kind'];
  start?: Partial<SeasonsState>;
  stillTick?: number;
  figure?(rank: number): string;
}

const rain = (drops: Drop['kind'], more?: Scene): Scene => ({ play: 'idle', away: true, drops, ...more });
const plus = (amount: number) => (rank: number) => `+${amount * rank}`;

const SCENES: Record<SeedId, Scene> = {
  'sweet-pea': {},
  thistle: { figure: () => '×5' },
  poppy: {},
  chilli: { start: { heat: 6 }, figure: plus(4) },
  pumpkin: { figure: timesBy((rank) => 1 + rank) },
  bramble: { figure: timesBy((rank) => 1 + 2 * rank) },
  snapdragon: rain('rain'),
  sundew: rain('rain', { stillTick: 30 }),
  willow: { stillTick: 60 },
  sunflower: rain('gold', { figure: timesBy((rank) => 1 + rank) }),
  rose: { drops: 'rain', figure: timesBy((rank) => 1 + 2 * rank) },
  beanstalk: rain('rain', { start: { water: 29 }, figure: plus(3) }),
  cactus: rain('rain', { start: { water: 19 }, figure: plus(1) }),
  'morning-glory': { start: { phase: 'burning' }, figure: timesBy((rank) => 1 + 3 * rank) },
  'lily-pad': { play: 'return', stillTick: 20 },
  ivy: { play: 'idle', start: { nets: 1 }, stillTick: 26 },
  holly: rain('hail'),
  foxglove: { stillTick: 8 },
  dandelion: { play: 'idle', away: true, start: { water: 19, pollen: 890 }, stillTick: 14 },
  clover: { stillTick: 60, start: { bursts: 2 }, play: 'return' },
  bluebell: { play: 'idle', away: true, start: { bolts: [{ x: MIDDLE_X - 90, strikesAt: 135 }] }, stillTick: 46 },
  moss: { play: 'return' },
  marigold: { play: 'return', stillTick: 60 },
  flytrap: { play: 'return' },
  oak: { play: 'return' },
};

function preview(id: string, rank: number): Preview<SeasonsState> {
  const { play = 'smash', away, drops, start: more, stillTick = 42, figure } = SCENES[id as SeedId];
  const state = start({ mode: 'seasons', seed: 'card', tuning: tuning.presets.normal });
  state.offers.held[id] = rank;
  const traits = traitsOf(state);
  Object.assign(state, { traits, tick: 100, phase: 'playing', speedPxPerTick: away ? 0.1 : 6 }, more);
  state.leaf.width = 2 * Math.round(traits.leafPx / 2);
  state.puffs = Array.from({ length: 21 }, (_, i) =>
    puff('fair', MIDDLE_X + ((i % 7) - 3) * 46, 540 - Math.floor(i / 7) * 42, false, NEVER),
  );
  Object.assign(state.ladybird, { x: MIDDLE_X + (play === 'idle' ? 120 : 0), y: away ? 200 : 590 });
  head(state.ladybird, 0.01, away ? -1 : 1);
  state.drops = Array.from({ length: drops ? 9 : 0 }, (_, i) => ({
    kind: drops ?? 'rain',
    x: MIDDLE_X + ((i % 3) - 1) * (id === 'sundew' ? 120 : 40),
    y: 600 - i * 22,
    dx: 0,
    dy: 2,
  }));
  const nerve = play === 'smash' ? 'judged' : 'none';
  const input = play === 'idle' ? undefined : playedBy((now) => tend(now, nerve), step, state, TICKS);
  return {
    state,
    crop: play === 'idle' || drops ? CROP : SKY_CROP,
    ticks: TICKS,
    stillTick,
    input,
    figure: figure?.(rank),
  };
}

export const cards: Cards<SeasonsState> = { icon, preview, pairs: Object.values(PAIRS) };
