import { clamp } from '../../../../sim/maths';
import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { CYAN, GOLD, GREEN, PINK, RED, WHITE } from '../../view/glow';
import { blowUp, bursts, explode, lettering } from '../../view/reactions';
import type { Kind } from '../fleet';
import { FIELD, type ArmadaCue } from '../state';
import { words } from '../words';
import { tintOf } from './hulls';

export const tints = { gold: `${GOLD}80`, pink: `${PINK}70`, harm: `${RED}90` };

/** Words are kept far enough from the edges to be read whole. */
function announce(effects: Effects, text: string, { x, y }: Cue, sizePx: number, colour: string): void {
  const halfPx = text.length * sizePx * 0.4;
  effects.float(
    text,
    clamp(x, halfPx, FIELD.width - halfPx),
    clamp(y - 44, 70, FIELD.height - 60),
    lettering(sizePx, colour),
  );
}

function kill(effects: Effects, kind: Kind, { x, y }: Cue): void {
  if (kind === 'core') {
    for (const side of [-90, 0, 90]) blowUp(effects, RED, x + side, y, 70);
    return effects.flash(24, tints.gold);
  }
  if (kind === 'turret') return blowUp(effects, GOLD, x, y, 14);
  const { sparks, struts, flash } = bursts(tintOf(kind));
  for (const burst of [{ ...sparks, count: 7, lifeTicks: [10, 22] as const }, struts, flash])
    effects.burst(burst, x, y);
  effects.sound('kill', kind === 'rock' ? 0.6 : kind === 'gunship' || kind === 'spinner' ? 0.75 : 1.1);
}

export function react(cue: Cue<ArmadaCue>, effects: Effects): void {
  const { type, x, y, value = 0 } = cue;
  switch (type) {
    case 'fire':
      return effects.sound('pew', value ? 0.6 : 1);
    case 'dent':
      effects.burst({ ...bursts(CYAN).sparks, count: 2, angle: [0.3, 2.8], lifeTicks: [6, 12] }, x, y);
      return effects.sound('tick');
    case 'pointBlank':
      // No figure: a gold kill is close to the ship, where words would hide shots.
      return effects.burst(bursts(GOLD).ring, x, y);
    case 'wipe':
      announce(effects, words.floats.allDown({ value }), { ...cue, y: y - 50 }, 19, WHITE);
      return effects.sound('rise');
    case 'multiplier':
      effects.float(`×${value}`, x, y + 60, lettering(26, GOLD));
      return effects.sound('pickUp', semitones(Math.min(value, 12) - 4));
    case 'escaped':
      announce(effects, words.floats.escapedMultiplierDown(), cue, 16, '#ffb3a8');
      return effects.sound('escaped');
    case 'salvage':
      return effects.sound('salvage', semitones([0, 5, 12][value] ?? 0));
    case 'graze':
      effects.burst({ ...bursts(WHITE).sparks, count: 3, lifeTicks: [8, 14] }, x, y);
      return effects.sound('graze', 1 + value / 100);
    case 'charged':
      effects.burst({ ...bursts(PINK).ring, scale: [1.6, 1.6] }, x, y);
      announce(effects, words.floats.novaReady(), cue, 17, PINK);
      return effects.sound('charged');
    case 'nova':
      effects.shake(6);
      effects.flash(18, tints.pink);
      return effects.sound('nova');
    case 'enemyFire':
      return effects.sound('plasma', value > 3 ? 0.7 : 1.1);
    case 'ram':
      explode(effects, GREEN, x, y);
      effects.shake(4);
      return effects.sound('dent', 0.5);
    case 'repair':
      announce(effects, words.floats.hull(), cue, 20, GREEN);
      return effects.burst(bursts(GREEN).ring, x, y);
    case 'hit':
      if (value === 0) blowUp(effects, CYAN, x, y, 18);
      else explode(effects, CYAN, x, y);
      effects.shake(8);
      effects.sound('blast', 1.4);
      return effects.flash(20, tints.harm);
    case 'stage':
      return effects.sound('wave');
    case 'clear':
    case 'beam':
    case 'boss':
      return effects.sound(type);
    default:
      if (type.startsWith('kill-')) kill(effects, type.slice('kill-'.length) as Kind, cue);
  }
}
