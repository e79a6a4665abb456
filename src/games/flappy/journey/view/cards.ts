import type { Cards, Preview } from '../../../contract';
import { playedBy, timesBy } from '../../../previews';
import { steer } from '../bot';
import { startDealer, layOut } from '../dealing';
import { PAIRS, type FeatherId } from '../feathers';
import { fitFeathers, start, step } from '../rules';
import { PERCH_Y, type JourneyState } from '../state';
import { tuning } from '../tuning';
import { icon } from './icons';

const TICKS = 130;
/** Far enough into the land for its title to have gone. */
const START_X = 900;
const SIZE_PX = 300;

interface Scene {
  /** What lies ahead, as in a land's phrases. */
  beats: string;
  /** It flies into the pillar, or skims it, in place of threading the ring. */
  offPx?: number;
  stillTick?: number;
  start?: Partial<JourneyState>;
  figure?(rank: number): string;
}

const SCENES: Record<FeatherId, Scene> = {
  albatross: { beats: 's', figure: timesBy((rank) => 1 + rank / 2) },
  kingfisher: { beats: 's', figure: timesBy((rank) => 1 + rank) },
  hummingbird: { beats: 'o' },
  swift: { beats: 'o', figure: (rank) => `+${35 * rank}%` },
  wren: { beats: 'n' },
  magpie: { beats: 's', offPx: 50, figure: timesBy((rank) => 1 + 2 * rank) },
  owl: { beats: 'o' },
  swallow: { beats: 'o', offPx: 72, figure: timesBy((rank) => 1 + 3 * rank) },
  peacock: { beats: 'o', figure: (rank) => `+${4 * rank}` },
  raven: { beats: 'n', figure: timesBy((rank) => 1 + 2 * rank) },
  starling: { beats: 's', start: { streak: 9, swarmUntil: 400 } },
  woodpecker: { stillTick: 62, beats: 'o', offPx: 120 },
  duck: { beats: '', start: { y: 620 } },
  goose: { beats: 's', start: { chicks: 4 }, figure: (rank) => `+${15 * rank}%` },
  hen: { beats: 's', start: { chicks: 4 }, figure: (rank) => `+${2 * rank}` },
  cuckoo: { stillTick: 76, beats: 'n', start: { chicks: 0 } },
  stork: { beats: 's', start: { chicks: 6 }, figure: timesBy((rank) => 1 + 2 * rank) },
  phoenix: { stillTick: 76, beats: 'o', offPx: 120, start: { chicks: 0 } },
  pelican: { beats: 's', start: { chicks: 0, pouch: 17 } },
  parrot: { stillTick: 78, beats: 's' },
  dove: { beats: 'n' },
  robin: { beats: 's', offPx: 30, start: { chicks: 4 } },
  roc: { beats: 'o', offPx: 120 },
  goldfinch: { beats: 's' },
  lyrebird: { beats: 'h' },
};

/** The bot's flight through a scene, which is then moved as far off its line as the card needs. */
function preview(id: string, rank: number): Preview<JourneyState> {
  const { beats, offPx = 0, stillTick = 52, figure, start: more } = SCENES[id as FeatherId];
  const state = start({ mode: 'journey', seed: 'card', tuning: tuning.presets.normal });
  const dealer = { ...startDealer(state), x: START_X + 190 };
  layOut(dealer, beats);
  state.offers.held[id] = rank;
  const y = beats ? dealer.y - 30 : PERCH_Y;
  const flying = { phase: 'flying', tick: 1, x: START_X, lastX: START_X, y, roostX: 1e6, things: dealer.things };
  Object.assign(state, flying, more);
  Object.assign(state, { lastY: state.y, trail: Array.from({ length: 32 }, () => state.y) });
  fitFeathers(state);
  const input = id === 'duck' ? undefined : playedBy((now) => steer(now, 'judged'), step, state, TICKS);
  for (const thing of state.things) {
    if (thing.kind === 'gate') for (const gap of thing.gaps) gap.y -= offPx;
    else if ('y' in thing) thing.y -= offPx;
  }
  const crop = { x: 10, y: Math.min(500, state.y - SIZE_PX / 2), width: SIZE_PX, height: SIZE_PX };
  return { state, crop, ticks: TICKS, stillTick, input, figure: figure?.(rank) };
}

export const cards: Cards<JourneyState> = { icon, preview, pairs: Object.values(PAIRS) };
