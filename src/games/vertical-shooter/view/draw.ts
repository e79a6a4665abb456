import { TICKS_PER_SECOND } from '../../../sim/ticks';
import type { Look, View } from '../../../runtime/art';
import { block, box, easeBack, easeOut, faded, label, linear, shape, times } from '../../../runtime/drawing';
import { blit, centredSprites, memoize, sprite, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { portrait } from '../../legend';
import { bossHits, bossOf, isBossWave, LULL_TICKS } from '../dealing';
import {
  FIELD,
  FOCUS_A_STEP,
  multiplier,
  MUZZLE_Y,
  PRACTICE_TICKS,
  SHIP_Y,
  type Enemy,
  type ShooterState,
} from '../state';
import { PICK_UP_PX_PER_TICK } from '../rules';
import { words } from '../words';
import {
  bolt,
  BOSSES,
  brackets,
  bubble,
  capsule,
  enemySprite,
  exhaust,
  flare,
  plasma,
  screen,
  shipSprite,
  worn,
} from './craft';
import { CYAN, font, GOLD, RED, SPACE, WHITE } from './glow';
import { drawRim, drawSky } from './sky';

const MIDDLE = FIELD.width / 2;
const GAUGE_Y = 576;
const RECOIL_TICKS = 7;

/** The sky changes with the mode, and after every boss. */
export const sectorOf = ({ mode, wave }: ShooterState): number =>
  mode === 'target-practice' ? 1 : Math.floor(Math.max(0, wave - 1) / 5) % 3;

export const banner = centredSprites(6, 480, 104, (ctx, title: string, colour: string, line: string = '') => {
  const fade = linear(ctx, -240, 0, 240, 0, [`${colour}00`, colour, `${colour}00`]);
  for (const y of [-46, 16]) box(ctx, -240, y, 480, 2, 0, { fill: fade });
  for (const width of [14, 8]) label(ctx, title, 0, -12, font(42), { stroke: `${colour}38`, width }, 456);
  label(ctx, title, 0, -12, font(42), { fill: WHITE }, 456);
  label(ctx, line, 0, 36, font(19), { fill: colour, stroke: SPACE }, 464);
});

export const readout = centredSprites(12, 84, 32, (ctx, text: string) =>
  label(ctx, text, 0, 1, font(22), { fill: WHITE, stroke: SPACE, width: 5 }),
);

/** A row of cells, lit from the left. */
const gauge = memoize(6, (width: number, cells: number, lit: number, colour: string) =>
  sprite(width + 8, 20, (ctx) => {
    box(ctx, 1, 1, width + 6, 18, 4, { fill: SPACE, stroke: colour, width: 1.5 });
    times(lit, (i) => block(ctx, 5 + (i * width) / cells, 5, width / cells - 2, 10, colour));
  }),
);

export function drawGauge(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  cells: number,
  share: number,
  colour: string,
): void {
  stamp(ctx, gauge(width, cells, Math.ceil(share * cells), colour), x + width / 2 - 1, y);
}

export function drawShip(ctx: Ctx, x: number, y: number, vx: number, clock: number, look: Look = {}): void {
  const bank = Math.abs(vx) > 3 ? Math.sign(vx) : 0;
  stamp(ctx, exhaust(Math.floor(clock / 3) % 3), x - bank * 2, y + 17);
  stamp(ctx, shipSprite(bank, worn(look)), x, y);
}

export const hero = portrait(1.15, (ctx, { clock, look }) => drawShip(ctx, 0, -6, 0, clock, look));

function drawEnemy(ctx: Ctx, enemy: Enemy, state: ShooterState, view: View): void {
  const { kind, vx, vy, windUp, gift, hitsLeft } = enemy;
  const knock = Math.max(0, 1 - (state.tick + view.blend - enemy.struckAt) / 8);
  const shiver = windUp > 0 && !view.calm && !state.outcome ? Math.sin(view.clock * 1.6) * 2 : 0;
  const x = enemy.x - vx * (1 - view.blend) + shiver;
  const y = enemy.y - vy * (1 - view.blend) - knock * 6;
  const picture = enemySprite(kind, view.clock / 18 + enemy.home.x / 64, bossOf(state.wave));
  if (kind === 'scout') {
    // Exhaust trails behind it, and shows at a glance how fast it is.
    const heading = Math.sign(vx);
    shape(ctx, `M${x - heading * 24} ${y - 3}l${-vx * 11} 4 ${vx * 11} 4Z`, { fill: '#ff6ee060' });
  }
  stamp(ctx, picture, x, y, enemy.flight === 'dive' ? -vx / 9 : 0);
  if (kind === 'shielded' && hitsLeft > 1) stamp(ctx, screen(hitsLeft - 1), x, y);
  if (windUp > 0) stamp(ctx, brackets(GOLD), x, y);
  if (gift && kind !== 'boss') zoomed(ctx, x + 17, y - 16, 0.5, () => stamp(ctx, capsule(gift), 0, 0));
}

function drawPlayer(ctx: Ctx, state: ShooterState, view: View): void {
  const { ship } = state;
  const x = ship.x - ship.vx * (1 - view.blend);
  const recoil = 1 - easeOut((state.tick + view.blend - state.firedAt) / RECOIL_TICKS);
  if (state.outcome === 'won') {
    const age = Math.max(0, state.tick + view.blend - state.endedAt - 30);
    return drawShip(ctx, x, SHIP_Y - age * age * 0.16, 0, view.clock, view.look);
  }
  // A slow pulse, and not a blink, marks the moment of safety after a hit.
  if (state.graceTicks > 0) ctx.globalAlpha = 0.5 + Math.sin(state.graceTicks / 5) * 0.2;
  drawShip(ctx, x, SHIP_Y + recoil * 5, ship.vx, view.clock, view.look);
  ctx.globalAlpha = 1;
  if (state.shielded) stamp(ctx, bubble, x, SHIP_Y);
  if (recoil > 0.1) stamp(ctx, flare(CYAN), x, MUZZLE_Y - 4, 0, recoil * 0.7);
}

function drawWaveSigns(ctx: Ctx, state: ShooterState): void {
  const { wave, weapon, waveTicks } = state;
  stamp(ctx, readout(`×${multiplier(state)}`), 34, GAUGE_Y);
  drawGauge(ctx, 68, GAUGE_Y, 90, FOCUS_A_STEP - 1, (state.focus % FOCUS_A_STEP) / (FOCUS_A_STEP - 1), GOLD);
  if (weapon) {
    drawGauge(ctx, 640, GAUGE_Y, 100, 10, state.weaponTicks / (state.tuning.weaponSeconds * TICKS_PER_SECOND), CYAN);
    stamp(ctx, capsule(weapon), 768, GAUGE_Y - 2);
  }
  const boss = state.enemies.find((enemy) => enemy.kind === 'boss' && enemy.age > 0);
  if (boss) drawGauge(ctx, MIDDLE - 180, 22, 360, 30, boss.hitsLeft / bossHits(state), RED);
  if (wave === 0 || waveTicks > LULL_TICKS + 20 || state.outcome) return;
  const sign = isBossWave(wave)
    ? banner(words.signs.warning(), RED, BOSSES[bossOf(wave)]?.name())
    : banner(words.signs.wave({ wave }), CYAN);
  faded(ctx, Math.min(1, waveTicks / 10, (LULL_TICKS + 20 - waveTicks) / 20), () =>
    stamp(ctx, sign, MIDDLE, 300 - easeOut(waveTicks / 24) * 20),
  );
}

function drawClock(ctx: Ctx, state: ShooterState): void {
  const left = Math.max(0, PRACTICE_TICKS - state.tick);
  const seconds = Math.ceil(left / TICKS_PER_SECOND);
  drawGauge(ctx, MIDDLE - 130, GAUGE_Y, 300, 30, left / PRACTICE_TICKS, seconds > 10 ? CYAN : GOLD);
  blit(ctx, readout(`${seconds}`), MIDDLE - 206, GAUGE_Y - 16);
}

function drawEnding(ctx: Ctx, state: ShooterState, view: View): void {
  const age = state.tick + view.blend - state.endedAt;
  const { blow } = state;
  if (blow) {
    // What did it stays where it struck.
    stamp(ctx, blow.rammed ? enemySprite(blow.by, 0) : plasma, blow.x, blow.y);
    stamp(ctx, brackets(RED), blow.x, blow.y);
  }
  const sign = blow
    ? banner(words.signs.lost(), RED)
    : banner(words.signs.timeUp(), GOLD, words.signs.down({ kills: state.kills }));
  if (age > 16 && !view.wordless) stamp(ctx, sign, MIDDLE, 290, 0, 1, easeBack((age - 16) / 14));
}

export function draw(ctx: Ctx, state: ShooterState, view: View): void {
  const lag = 1 - view.blend;
  drawSky(ctx, sectorOf(state), view.calm ? 0 : view.clock, view.calm ? 0 : state.ship.x - MIDDLE);
  if (!view.upright) drawRim(ctx);
  for (const enemy of state.enemies) if (enemy.age > 0) drawEnemy(ctx, enemy, state, view);
  for (const { gift, x, y } of state.pickUps)
    stamp(ctx, capsule(gift), x, y - (state.outcome ? 0 : PICK_UP_PX_PER_TICK * lag));
  for (const { x, y, vx, vy } of state.bullets) stamp(ctx, bolt, x - vx * lag, y - vy * lag, -vx / vy);
  if (state.outcome !== 'lost') drawPlayer(ctx, state, view);
  for (const { x, y, vx, vy } of state.shots) stamp(ctx, plasma, x - vx * lag, y - vy * lag);
  if (state.mode === 'waves' && !view.wordless) drawWaveSigns(ctx, state);
  if (state.mode === 'target-practice') drawClock(ctx, state);
  if (state.outcome) drawEnding(ctx, state, view);
}

export function drawGhost(ctx: Ctx, ghost: ShooterState, _state: ShooterState, view: View): void {
  if (ghost.outcome) return;
  drawShip(ctx, ghost.ship.x - ghost.ship.vx * (1 - view.blend), SHIP_Y, ghost.ship.vx, view.clock, view.look);
}

export function scenes(state: ShooterState): ShooterState[] {
  const next = { ...state, wave: state.wave + 1 };
  return sectorOf(next) === sectorOf(state) ? [] : [next];
}
