import { Button, IDLE, press, toInput, type Input } from '../../../../sim/input';
import { ignoreCues } from '../../../../sim/rules';
import type { Cards, Preview } from '../../../contract';
import { playedBy, plusLives, timesBy } from '../../../previews';
import { steer } from '../bot';
import { startDealer, layOut } from '../dealing';
import { PAIRS, type FeatherId } from '../feathers';
import { fitFeathers, start, step } from '../rules';
import { PERCH_Y, type JourneyState } from '../state';
import { addPrize } from '../things';
import { tuning } from '../tuning';
import { icon } from './icons';

const TICKS = 130;
/** Far enough into the land for its title to have gone. */
const START_X = 900;
const SIZE_PX = 300;

/** A way of flying that a card is about, and the ticks on which it threads a ring. */
interface Flight {
  input: (tick: number) => Input;
  ringTicks: readonly number[];
}

const GLIDING: Flight = {
  input: (tick) => toInput({ held: Button.action, pressed: tick === 0 ? Button.action : 0 }),
  ringTicks: [45, 70, 95, 120],
};
const DROPPING: Flight = {
  input: (tick) => ([0, 18].includes(tick % 62) ? press(Button.action) : IDLE),
  ringTicks: [56, 118],
};

interface Scene {
  /** What lies ahead, as in a land's phrases. */
  beats: string;
  /** Takes the bot's place. */
  flight?: Flight;
  /** It flies into the pillar, or skims it, in place of threading the ring. */
  offPx?: number;
  stillTick?: number;
  start?: Partial<JourneyState>;
  figure?(rank: number): string;
}

const SCENES: Record<FeatherId, Scene> = {
  albatross: { beats: '', flight: GLIDING, figure: timesBy((rank) => 1 + rank / 2) },
  kingfisher: { beats: '', flight: DROPPING, figure: timesBy((rank) => 1 + rank) },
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
  hen: { beats: 'o', start: { chicks: 4 }, figure: (rank) => plusLives(2 * rank) },
  cuckoo: { stillTick: 76, beats: 'n', start: { chicks: 0 }, figure: plusLives },
  stork: { beats: 's', start: { chicks: 6 }, figure: timesBy((rank) => 1 + 2 * rank) },
  phoenix: { stillTick: 76, beats: 'o', offPx: 120, start: { chicks: 0 }, figure: () => plusLives(1) },
  pelican: { beats: 's', start: { chicks: 0, pouch: 17 }, figure: () => plusLives(1) },
  parrot: { stillTick: 78, beats: 's' },
  dove: { beats: 'n' },
  robin: { beats: 's', offPx: 30, start: { chicks: 4 } },
  roc: { beats: 'o', offPx: 120 },
  goldfinch: { beats: 's' },
  lyrebird: { beats: 'h' },
};

function layRings(state: JourneyState, { input, ringTicks }: Flight): void {
  const trial = structuredClone(state);
  for (let tick = 0; tick < TICKS; tick++) {
    step(trial, input(tick), ignoreCues);
    if (ringTicks.includes(tick)) addPrize(state, 'ring', trial.x, trial.y);
  }
}

/** The bot's flight through a scene, which is then moved as far off its line as the card needs. */
function preview(id: string, rank: number): Preview<JourneyState> {
  const { beats, flight, offPx = 0, stillTick = 52, figure, start: more } = SCENES[id as FeatherId];
  const state = start({ mode: 'journey', seed: 'card', tuning: tuning.presets.normal });
  const dealer = { ...startDealer(state), x: START_X + 190 };
  layOut(dealer, beats);
  state.offers.held[id] = rank;
  const y = beats ? dealer.y - 30 : PERCH_Y;
  const flying = { phase: 'flying', tick: 1, x: START_X, lastX: START_X, y, roostX: 1e6, things: dealer.things };
  Object.assign(state, flying, more);
  Object.assign(state, { lastY: state.y, trail: Array.from({ length: 32 }, () => state.y) });
  fitFeathers(state);
  if (flight) layRings(state, flight);
  const input = beats ? playedBy((now) => steer(now, 'judged'), step, state, TICKS) : flight?.input;
  for (const thing of state.things) {
    if (thing.kind === 'gate') for (const gap of thing.gaps) gap.y -= offPx;
    else if ('y' in thing) thing.y -= offPx;
  }
  const crop = { x: 10, y: Math.min(500, state.y - SIZE_PX / 2 - (flight ? 40 : 0)), width: SIZE_PX, height: SIZE_PX };
  return { state, crop, ticks: TICKS, stillTick, input, figure: figure?.(rank) };
}

export const cards: Cards<JourneyState> = { icon, preview, pairs: Object.values(PAIRS) };
