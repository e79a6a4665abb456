import type { Cue } from '../../../../sim/rules';
import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import { abreast, type Float, type Reaction, type Reactions } from '../../../../runtime/reactions';
import { CREAM, GOLD } from '../../view/palette';
import { BRAKE, EMBERS, FAULT, GLITTER, say, SHELL, SPLAT, STEAM } from '../../view/reactions';
import { shiftOf } from '../shifts';
import type { RushCue, RushState } from '../state';
import { words } from '../words';

const HALO = stillBurst(discSprite(140, 64, { stroke: GOLD, width: 8 }), 12, 'grow');
const PUFF = { ...STEAM, count: 2 };

const mistake = (text: string, sound: string, y: number): Reaction => ({
  ...FAULT,
  float: say(text, 38, '#ff9c94', { y: y - 50 }),
  shakePx: 6,
  sound,
});

const prize = (text: string, burst: Burst, y: number, pitch = 1): Reaction => ({
  bursts: [{ ...burst, y: y + 120 }],
  float: say(text, 34, CREAM, { y: y + 145 }),
  sound: 'streak',
  pitch,
});

const offBeat = (text: string, y: number): Reaction => ({
  bursts: [SHELL],
  float: say(text, 26, '#bfe8ff', { y: y + 70 }),
  sound: 'safe',
});

/** Points show below the line, where they hide no egg that is still to come. */
const points = ({ y, value }: Required<Cue>, sizePx: number, fill: string): Float =>
  say(`+${value}`, sizePx, fill, { y: y + 100 });

export const reactions: Reactions<RushCue, RushState> = {
  perfect: (cue) => ({ bursts: [HALO, SHELL], float: points(cue, 28, CREAM), sound: 'perfect' }),
  gold: (cue) => ({ bursts: [HALO, GLITTER], float: points(cue, 36, GOLD), sound: 'gold' }),
  early: ({ y }) => offBeat(words.floats.early(), y),
  late: ({ y }) => offBeat(words.floats.late(), y),
  doused: { bursts: [PUFF, EMBERS], sound: 'douse' },
  whiff: { sound: 'whiff' },
  simmer: (cue) => ({ float: points(cue, 20, '#d9ffb0'), sound: 'simmer' }),
  gilded: { bursts: [GLITTER], sound: 'simmer', pitch: 2 },
  cooled: ({ y }) => ({
    bursts: [STEAM],
    float: say(words.floats.cooled(), 32, '#bfe8ff', { y: y - 60 }),
    sound: 'douse',
    pitch: 0.6,
  }),
  swept: { bursts: [PUFF] },
  caught: ({ y }) => ({ float: say(words.floats.caught(), 28, '#9dffd8', { y: y + 40 }), sound: 'safe', pitch: 2 }),
  bonus: (cue) => prize(words.floats.bonus(cue), GLITTER, cue.y, 1.5),
  vent: (cue) => prize(words.floats.jackpot(cue), STEAM, cue.y),
  filled: (cue) => prize(words.floats.filled(cue), GLITTER, cue.y),
  hotter: ({ value }) => ({ bursts: [{ ...EMBERS, x: 240, y: 50 }], sound: 'streak', pitch: semitones(value) }),
  life: () => ({ float: say(words.floats.life(), 38, '#ffb0cf', { y: 190 }), sound: 'life' }),
  slipped: ({ y }) => mistake(words.floats.missed(), 'buzzer', y),
  broken: ({ y }) => ({ ...mistake(words.floats.notBlue(), 'splat', y), bursts: [SPLAT] }),
  bitten: ({ y }) => mistake(words.floats.fox(), 'snap', y),
  closed: (_, state) => ({
    bursts: abreast({ ...GLITTER, y: 260 }, 240, [-140, 0, 140]),
    sound: 'life',
    blow: shiftOf(state).setPiece && 'last',
  }),
  shift: { sound: 'whistle' },
  rush: { sound: 'whistle', pitch: 1.33 },
  over: BRAKE,
  firework: { bursts: [HALO, GLITTER, SHELL] },
};
