import { isFinale, rowOf } from '../../../../sim/encore';
import { clamp, lerp, PI, type Point, type Rect } from '../../../../sim/maths';
import { ignoreCues } from '../../../../sim/rules';
import type { View } from '../../../../runtime/art';
import {
  block,
  disc,
  easeBack,
  easeOut,
  faded,
  ink,
  oval,
  scatter,
  shape,
  starCorners,
  times,
  traceRing,
} from '../../../../runtime/drawing';
import { blit, placed, sprite, stamp, stampFast, zoomed, type Ctx } from '../../../../runtime/sprites';
import { WATERLINE_Y as FIRST_WATERLINE_Y } from '../../state';
import { softSpot } from '../../view/fight';
import { drawSight } from '../../view/gauges';
import { GOLD, INK, inked, line, PAPER } from '../../view/palette';
import { ribbon } from '../../view/paper';
import { drawShip } from '../../view/ship';
import { drawBubbles } from '../../view/sinking';
import { gaitOf, BREEDS } from '../bestiary';
import { bodyPxOf, isFearless, isShelled, mouthOf, softSpotOf } from '../foe';
import { aboard } from '../goods';
import { mouthPx } from '../guns';
import { arrive } from '../rules';
import {
  BUOYS_Y,
  CALM_TICKS,
  HURT_TICKS,
  isDanger,
  RISE_TICKS,
  SHIP,
  WATERLINE_Y,
  type Foe,
  type Odyssey,
  type Thing,
} from '../state';
import { words } from '../words';
import { drawChart, drawChartShip } from './chart';
import { drawBulk, drawCreature, drawWhirlpool, SCALE } from './creatures';
import { drawCrew, fittingsOf } from './crew';
import { buoys, FLOTSAM } from './flotsam';
import { drawFuse, drawGauges, drawTell } from './gauges';
import { drawHaunt, lightOf } from './haunts';
import { trinket } from './icons';
import { drawSky, drawWater, edgesOf, harbour, hulk, TEMPEST } from './scenery';

const DEEP_PX = 330;
const SHOT_TICKS = 6;
/** The first sea's weather. */
const FAIR = 0;

const star = sprite(30, 30, (ctx) =>
  shape(
    ctx,
    `M${starCorners(15, 15, 5, 13, 6)
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}Z`,
    inked('#ffd865'),
  ),
);
const flame = sprite(36, 52, (ctx) => {
  shape(ctx, 'M18 50C-4 46 4 26 10 18Q12 26 16 24Q12 10 22 2Q22 16 30 24C38 36 32 50 18 50', inked('#4fc06a'));
  shape(ctx, 'M18 47Q8 42 18 30Q28 42 18 47', { fill: '#e6ffb0' });
});

const isOnChart = ({ phase }: Odyssey): boolean => phase === 'chart' || phase === 'sail';

const isHome = ({ outcome, phase }: Odyssey): boolean => outcome === 'won' && phase === 'prize';

const weatherOf = (state: Odyssey): number => (state.stop.kind === 'storm' ? TEMPEST : rowOf(state));

/** How far below its place the monster shows. A lunge lifts it. */
function sunkPx({ phase, ticks }: Odyssey, { stance, age, span }: Foe, blend: number): number {
  if (phase === 'rise') return (1 - easeBack((ticks + blend) / (RISE_TICKS - 14))) * DEEP_PX;
  if (phase === 'calm') return ((ticks + blend) / CALM_TICKS) ** 3 * DEEP_PX;
  if (phase === 'prize') return DEEP_PX;
  const share = phase === 'action' ? Math.min(1, (age + blend) / span) : 0;
  if (stance === 'under') return Math.min(1, 2 * Math.sin(share * PI)) * DEEP_PX;
  if (stance === 'lunge') return -46 * Math.sin(Math.sqrt(share) * PI);
  return stance === 'dazed' ? 10 * Math.sin(share * PI) : 0;
}

function gapeOf({ phase, ticks }: Odyssey, { stance, age }: Foe): number {
  if (phase === 'rise') return Math.sin((ticks / RISE_TICKS) * PI);
  if (phase === 'wrecked' || stance === 'gape') return 1;
  return stance === 'dazed' ? 0.3 : stance === 'lunge' ? Math.max(0, 1 - age / 6) : 0;
}

function drawFoe(ctx: Ctx, state: Odyssey, foe: Foe, at: Point, view: View): void {
  const { monster } = state.stop;
  const sunk = sunkPx(state, foe, view.blend);
  if (state.phase === 'prize') return;
  drawBulk(
    ctx,
    foe.breed,
    monster,
    at.x,
    foe.stance === 'under' && state.phase === 'action' ? 0 : Math.max(0, sunk),
    view,
  );
  if (sunk >= DEEP_PX) return;
  const acting = state.phase === 'action';
  const trembles = acting && !view.calm && foe.stance === 'windup';
  const pose = {
    clock: view.clock,
    gape: gapeOf(state, foe),
    gaze: { x: SHIP.x - at.x, y: 200 },
    beaten: foe.health === 0 || foe.stance === 'dazed',
    flash: acting && foe.flinchTicks > 0 && view.flash > 0,
    emptyHanded: state.things.some(({ kind }) => kind === 'rock'),
  };
  const { size } = gaitOf(foe.breed);
  const x = at.x + (trembles ? 2 * Math.sin(view.clock * 1.7) : 0);
  // Whatever its size, its mouth is where the rules have it.
  const y = lerp(mouthOf(at).y, at.y, size) + sunk - foe.flinchTicks / 2;
  zoomed(ctx, x, y, SCALE * size, () => drawCreature(ctx, foe.breed, monster, pose));
  if (!acting) return;
  if (foe.burnTicks > 0)
    times(4, (i) => stamp(ctx, flame, x - 75 + i * 50, y - 70 + 6 * Math.sin(view.clock / 4 + i * 2)));
  if (foe.stance === 'dazed') {
    times(4, (i) => {
      const turn = view.clock / 9 + (i * PI) / 2;
      stamp(ctx, star, x + 84 * Math.cos(turn), y - 88 + 16 * Math.sin(turn));
    });
  }
}

function drawFoeSigns(ctx: Ctx, state: Odyssey, foe: Foe, at: Point, view: View): void {
  if (foe.stance === 'under') {
    oval(ctx, at.x, WATERLINE_Y + 44, 90 * Math.sin((PI * foe.age) / foe.span) + 1, 22, { fill: '#0c1a2455' });
    placed(ctx, 0, WATERLINE_Y - FIRST_WATERLINE_Y, () => drawBubbles(ctx, at.x, foe.age + 20, 20));
  }
  if (isShelled(foe)) {
    const { x, y } = softSpotOf(foe);
    stamp(ctx, softSpot, x, y);
  }
  drawTell(ctx, foe, mouthOf(at), mouthPx(state), aboard(state, 'duellist') > 0, view.blend);
}

function drawThing(ctx: Ctx, thing: Thing, { blend, clock }: View): void {
  const { kind, age, life } = thing;
  const [x, y] = [thing.x + thing.vx * (blend - 1), thing.y + thing.vy * (blend - 1)];
  if (kind === 'arm' || kind === 'fire') drawFuse(ctx, thing, age / life);
  const sway = kind === 'arm' || kind === 'spout' || kind === 'crab' || kind === 'wisp' ? 3 * Math.sin(clock / 4) : 0;
  const size = Math.min(1, (age + blend + 2) / 10) * (kind === 'arm' && thing.hits === 1 ? 0.75 : 1);
  if (kind === 'rock') stamp(ctx, FLOTSAM.rock, x, y, age / 12, size);
  else stampFast(ctx, FLOTSAM[kind], x + sway, y, 0, size);
}

function drawOwnShip(ctx: Ctx, state: Odyssey, view: View): void {
  const { phase, hurtTicks, shot } = state;
  const wrecked = phase === 'wrecked' ? clamp(state.ticks / 100, 0, 1) : 0;
  const reel = (hurtTicks / HURT_TICKS) * Math.sin(hurtTicks / 2.6) * 0.2;
  const bob = (view.calm ? 0 : Math.sin(view.clock / 22) * 2.5) + Math.max(0, 5 - shot.age);
  const mood =
    hurtTicks > 0 || wrecked
      ? 'glum'
      : phase === 'calm' || isHome(state) || state.foe?.stance === 'dazed'
        ? 'cheering'
        : 'steady';
  const laden = (): void => {
    drawShip(ctx, view, mood);
    // What has been taken aboard hangs along the side.
    const goods = fittingsOf(state);
    const gapPx = Math.min(25, 130 / goods.length);
    goods.forEach((id, i) => stamp(ctx, trinket(id), (i - (goods.length - 1) / 2) * gapPx - 4, -16));
  };
  faded(ctx, 1 - wrecked ** 3, () =>
    zoomed(ctx, SHIP.x, SHIP.y + 46 + bob + wrecked * 40, 1.1, () =>
      placed(ctx, 0, 0, laden, 1, 1, reel + wrecked * 0.8),
    ),
  );
  if (shot.age >= SHOT_TICKS) return;
  const fade = (shot.age + view.blend) / SHOT_TICKS;
  const tail = `${lerp(SHIP.x + 56, shot.x, fade)} ${lerp(SHIP.y, shot.y, fade)}`;
  shape(ctx, `M${tail}L${shot.x} ${shot.y}`, line(6 * (1 - fade) + 0.5, state.heat > 0.7 ? GOLD : '#fbf1d3bb'));
  disc(ctx, shot.x, shot.y, 8 * (1 - fade), { fill: INK });
}

function drawRain(ctx: Ctx, { clock }: View): void {
  ctx.beginPath();
  times(28, (i) => {
    const [x, y] = [20 + scatter(i) * 450, 130 + ((scatter(i + 50) * 620 + clock * 13) % 620)];
    ctx.moveTo(x, y);
    ctx.lineTo(x - 7, y + 24);
  });
  ink(ctx, line(1.2, '#dfeef088'));
}

function drawHomePort(ctx: Ctx, view: View): void {
  drawSky(ctx, FAIR);
  blit(ctx, harbour, 0, WATERLINE_Y - 262);
  drawWater(ctx, FAIR, view);
}

export function draw(ctx: Ctx, state: Odyssey, view: View): void {
  if (isOnChart(state)) return drawChart(ctx, state, view);
  const { foe, stop, things, phase } = state;
  const weather = weatherOf(state);
  const at = foe && { x: phase === 'action' ? lerp(foe.lastX, foe.x, view.blend) : foe.x, y: foe.y };
  drawSky(ctx, weather, lightOf(stop.kind, foe !== null && isFearless(foe)));
  if (foe && at) drawFoe(ctx, state, foe, at, view);
  if (stop.kind === 'wreck') blit(ctx, hulk, 70, WATERLINE_Y - 226);
  if (stop.kind === 'port') blit(ctx, harbour, 0, WATERLINE_Y - 262);
  drawWater(ctx, weather, view);
  drawHaunt(ctx, stop.kind);
  if (stop.kind === 'charybdis') drawWhirlpool(ctx, { x: 240, y: WATERLINE_Y + 46 }, view);
  if (stop.kind === 'storm' || things.some(({ kind }) => kind === 'rock')) stamp(ctx, buoys, 240, BUOYS_Y - 4);
  if (stop.kind === 'storm' && !view.calm) drawRain(ctx, view);
  if (isHome(state)) faded(ctx, easeOut(state.ticks / 60), () => drawHomePort(ctx, view));
  drawOwnShip(ctx, state, view);
  drawCrew(ctx, state, view);
  if (isHome(state)) return stamp(ctx, ribbon(words.result.homeWithGold(), 34), 240, 90);
  drawGauges(ctx, state, view.wordless);
  for (const thing of things) drawThing(ctx, thing, view);
  if (phase !== 'action') return;
  if (foe && at) drawFoeSigns(ctx, state, foe, at, view);
  const aim = view.device === 'keyboard' || view.device === 'gamepad' ? state.sight : view.pointer;
  if (aim) drawSight(ctx, aim.x, aim.y);
}

export function drawBeyond(ctx: Ctx, state: Odyssey, _view: View, { x, y, width, height }: Rect): void {
  const [above, below] = isOnChart(state) ? [PAPER, PAPER] : edgesOf(isHome(state) ? FAIR : weatherOf(state));
  block(ctx, x, y, width, WATERLINE_Y - y, above);
  block(ctx, x, WATERLINE_Y, width, y + height - WATERLINE_Y, below);
}

/** A rival shows on the chart alone, since the two may be fighting different monsters. */
export function drawGhost(ctx: Ctx, ghost: Odyssey, state: Odyssey, view: View): void {
  if (isOnChart(state) && ghost.stage === state.stage)
    drawChartShip(ctx, ghost, { ...view, look: { ...view.look, field: 'white' } });
}

export function traceHazards(ctx: Ctx, { foe, things, phase }: Odyssey): void {
  if (phase !== 'action') return;
  if (foe && foe.stance !== 'under') traceRing(ctx, foe.x, foe.y, bodyPxOf(foe));
  for (const thing of things) if (isDanger(thing) || thing.kind === 'keg') traceRing(ctx, thing.x, thing.y, 38);
}

/** The stop that the ship is sailing to, or else the chart. A beast grows enraged, and another sea or home follows it. */
export function scenes(state: Odyssey): Odyssey[] {
  if (state.phase !== 'sail') return [{ ...state, phase: 'chart' }];
  const scene = structuredClone(state);
  arrive(scene, ignoreCues);
  const { foe, stage } = Object.assign(scene, { phase: 'action' });
  if (!foe || !BREEDS[foe.breed].beast) return [scene];
  const after: Odyssey = isFinale(state)
    ? { ...scene, outcome: 'won', phase: 'prize' }
    : { ...state, stage: stage + 1 };
  return [scene, { ...scene, foe: { ...foe, pattern: 1 } }, after];
}
