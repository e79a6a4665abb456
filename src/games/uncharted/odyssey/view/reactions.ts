import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import type { Reaction, Reactions } from '../../../../runtime/reactions';
import { CREAM, line } from '../../view/palette';
import { BANG, BLOTS, COINS, reactions as original, say, SMOKE, SPARKS, SPLINTERS, SPRAY } from '../../view/reactions';
import { BREEDS } from '../bestiary';
import { WATERLINE_Y, type Odyssey, type OdysseyCue } from '../state';
import { words } from '../words';

const SHOCK = stillBurst(discSprite(190, 88, line(8, '#ffd865')), 16, 'grow');
const SPILL: Burst = { ...COINS, count: 12, lifeTicks: [30, 50] };
const STEAM: Burst = { ...SMOKE, count: 10, angle: [-2.4, -0.7], lifeTicks: [40, 80], spreadPx: 30 };
const VOLLEY: Burst = { ...BANG, count: 8, spreadPx: 110, lifeTicks: [10, 26] };
const SPLASH: Burst = { ...SPRAY, count: 7, spreadPx: 8 };

const cry = (text: string, y: number, sound: string, fill = CREAM): Reaction => ({
  float: say(text, 30, fill, { y: y - 50 }),
  sound,
});

export const reactions: Reactions<OdysseyCue, Odyssey> = {
  hit: original.hit,
  clang: original.clang,
  throw: original.throw,
  dive: original.dive,
  crash: original.crash,
  roar: ({ value }) => ({ bursts: [{ ...SPRAY, y: WATERLINE_Y }], shakePx: 5, sound: 'roar', pitch: value ? 0.7 : 1 }),
  arrive: { sound: 'bell' },
  bought: { sound: 'till' },
  // The guns ring higher as they heat, so that a jam can be heard coming.
  fire: ({ x, value }) => ({ bursts: [{ ...SMOKE, x: x + 56 }], sound: 'gun', pitch: 1 + value }),
  miss: { bursts: [SPLASH], sound: 'splash' },
  jam: ({ x, y }) => ({ bursts: [{ ...STEAM, x: x + 40 }], ...cry(words.floats.jammed(), y, 'hiss', '#ff9a7a') }),
  doused: { bursts: [STEAM, SPLASH], sound: 'hiss', pitch: 1.4 },
  pounce: { bursts: [SPARKS], sound: 'whoosh', pitch: 2 },
  dud: { sound: 'dud' },
  windup: { sound: 'windup' },
  feint: { sound: 'feint' },
  gape: { sound: 'gape' },
  fooled: ({ y }) => ({ bursts: [SPARKS], ...cry(words.floats.fooled(), y, 'clang', '#9ad4ff') }),
  checked: ({ y }) => cry(words.floats.scaredOff(), y, 'whoosh'),
  glance: ({ y }) => ({ bursts: [SPARKS], ...cry(words.floats.glancedOff(), y, 'clang') }),
  stagger: ({ y, value }) => [
    { bursts: [SHOCK, SPILL], float: say(words.floats.stagger(), 44, CREAM, { y: y - 120 }) },
    { shakePx: 7, flash: { ticks: 8 }, sound: 'stagger', pitch: semitones(value), blow: 'hit' },
  ],
  broadside: { bursts: [VOLLEY], shakePx: 10, sound: 'crash', pitch: 1.4 },
  swivel: { bursts: [BANG], sound: 'gun', pitch: 2.4 },
  smash: ({ value }) => ({ bursts: value ? [VOLLEY, SPLINTERS] : [BANG, BLOTS], sound: 'hit', pitch: 1.5 }),
  gold: ({ y, value }) => ({
    float: say(`+${value}`, value < 30 ? 24 : value < 200 ? 32 : 42, '#ffd865', { y: y - 20 }),
    sound: 'coin',
  }),
  mend: (cue) => cry(words.floats.hull(cue), cue.y, 'till', '#b8f0a0'),
  beaten: (_, { foe }) => ({
    bursts: [COINS],
    shakePx: 6,
    sound: 'groan',
    blow: foe && BREEDS[foe.breed].beast ? 'last' : 'hit',
  }),
  fled: ({ y }) => cry(words.floats.gotAway(), y, 'bubbles'),
  wrecked: { bursts: [SPLINTERS], sound: 'bubbles', blow: 'last' },
  firework: { bursts: [BANG, SPILL, SPARKS] },
};
