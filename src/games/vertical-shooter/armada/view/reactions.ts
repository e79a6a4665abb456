import { clamp, type Point } from '../../../../sim/maths';
import { noteOf, semitones } from '../../../../runtime/audio/notes';
import { stillBurst } from '../../../../runtime/particles';
import { offset, type Float, type Reaction, type Reactions } from '../../../../runtime/reactions';
import { lettersIn } from '../../../../runtime/text';
import { CYAN, GOLD, GREEN, PINK, RED, WHITE } from '../../view/glow';
import { blowUp, bursts, explosion, HARM, rammed, say } from '../../view/reactions';
import { KINDS, type Kind } from '../fleet';
import { bossOf } from '../sectors';
import { FIELD, type ArmadaCue, type ArmadaState } from '../state';
import { words } from '../words';
import { frame } from './bosses';
import { tintOf } from './hulls';

/** Words are kept far enough from the edges to be read whole. */
function announce(text: string, { x, y }: Point, sizePx: number, fill: string): Float {
  const halfPx = lettersIn(text) * sizePx * 0.4;
  return say(text, sizePx, fill, {
    x: clamp(x, halfPx, FIELD.width - halfPx),
    y: clamp(y - 44, 70, FIELD.height - 60),
  });
}

function kill(kind: Kind): Reaction {
  const { sparks, struts, flash } = bursts(tintOf(kind));
  const pitch = kind === 'rock' ? 0.6 : kind === 'gunship' || kind === 'spinner' ? 0.75 : 1.1;
  return { bursts: [{ ...sparks, count: 7, lifeTicks: [10, 22] }, struts, flash], sound: 'kill', pitch };
}

export const reactions: Reactions<ArmadaCue, ArmadaState> = {
  ...Object.fromEntries(Object.keys(KINDS).map((kind) => [`kill-${kind}`, () => kill(kind as Kind)])),
  'kill-turret': () => blowUp(GOLD, 14),
  'kill-core': ({ x }, state) => [
    { bursts: [stillBurst(frame(bossOf(state)), 40, 'shrink')] },
    ...[-90, 0, 90].map((side) => blowUp(RED, 70, { x: x + side })),
    { flash: { ticks: 24, tint: `${GOLD}80` }, blow: 'last' },
  ],
  fire: ({ value }) => ({ sound: 'pew', pitch: value ? 0.6 : 1 }),
  dent: () => ({
    bursts: [{ ...bursts(CYAN).sparks, count: 2, angle: [0.3, 2.8], lifeTicks: [6, 12] }],
    sound: 'tick',
  }),
  glance: () => ({
    bursts: [{ ...bursts(WHITE).sparks, count: 1, angle: [0.3, 2.8], lifeTicks: [6, 12] }],
    sound: 'tick',
    pitch: 2.4,
  }),
  enraged: () => [blowUp(RED, 40), { sound: 'boss', blow: 'hit' }],
  popped: () => ({ bursts: explosion(GREEN), sound: 'escaped', pitch: 2, blow: 'hit' }),
  // No figure: a gold kill is close to the ship, where words would hide shots.
  pointBlank: () => ({ bursts: [bursts(GOLD).ring] }),
  wipe: (cue) => ({ float: announce(words.floats.allDown(cue), offset(cue, 0, -50), 19, WHITE), sound: 'rise' }),
  multiplier: ({ y, value }) => ({
    float: say(`×${value}`, 26, GOLD, { y: y + 60 }),
    sound: 'pickUp',
    pitch: semitones(Math.min(value, 12) - 4),
  }),
  escaped: (cue) => ({ float: announce(words.floats.escapedMultiplierDown(), cue, 16, '#ffb3a8'), sound: 'escaped' }),
  salvage: ({ value }) => ({ sound: 'salvage', pitch: noteOf([0, 5, 12], value) }),
  graze: ({ value }) => ({
    bursts: [{ ...bursts(WHITE).sparks, count: 3, lifeTicks: [8, 14] }],
    sound: 'graze',
    pitch: 1 + value / 100,
  }),
  charged: (cue) => [
    { bursts: [{ ...bursts(PINK).ring, scale: [1.6, 1.6] }], sound: 'charged' },
    { float: announce(words.floats.novaReady(), cue, 17, PINK) },
  ],
  nova: { shakePx: 6, flash: { ticks: 18, tint: `${PINK}70` }, sound: 'nova' },
  enemyFire: ({ value }) => ({ sound: 'plasma', pitch: value > 3 ? 0.7 : 1.1 }),
  ram: rammed,
  repair: (cue) => [{ float: announce(words.floats.hull(), cue, 20, GREEN) }, { bursts: [bursts(GREEN).ring] }],
  hit: ({ value }) => [
    value === 0 ? blowUp(CYAN, 18) : { bursts: explosion(CYAN) },
    { shakePx: 8, sound: 'blast', pitch: 1.4, flash: HARM, blow: 'hit' },
  ],
  stage: { sound: 'wave' },
  clear: { sound: 'clear' },
  beam: { sound: 'beam' },
  boss: { sound: 'boss' },
  firework: ({ x }) => ({ bursts: explosion(x < FIELD.width / 2 ? GOLD : PINK) }),
};
