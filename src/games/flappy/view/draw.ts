import { clamp, lerp, TAU, type Rect } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { cropped, dice, easeOut, faded, label, shape } from '../../../runtime/drawing';
import { blit, sprite, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { flapSpeed } from '../reach';
import { BIRD, FIELD, gapCentre, GROUND_Y, rosettesWon, PIPE_WIDTH, type FlappyState } from '../state';
import { bunting, drawSkyAndSoil } from './beyond';
import { ownBird, rivalBird, type Bird } from './bird';
import { hourAt, HOURS } from './hours';
import { rosette } from './rosettes';
import { CORAL, CREAM, cut, font, INK, MUSTARD, star } from './paper';
import { drawPipes, drawShaft } from './pipes';
import { drawScenery } from './scenery';

/** How far a crash throws the bird back. */
export const KNOCK_BACK_PX = 44;
const TUMBLE_TICKS = 36;
const SQUASH_TICKS = 9;

const impact = sprite(44, 44, (ctx) => {
  shape(ctx, star(22, 22, 8, 19, 9), { fill: CREAM, stroke: INK, width: 1.5 });
  shape(ctx, star(22, 22, 8, 11, 5), { fill: CORAL });
});
const dizzyStar = sprite(14, 14, (ctx) => shape(ctx, star(7, 7, 5, 6, 2.8), { fill: MUSTARD, stroke: INK }));

const tornEdge = sprite(20, FIELD.height, (ctx) => {
  const roll = dice('tear', 'paper');
  const side = (x: number) => Array.from({ length: 52 }, (_, i) => `${x + roll(-2, 2)} ${i * 8 - 4}`);
  cut(ctx, `M${[...side(7), ...side(13).toReversed()].join('L')}Z`, '#fff7e6', 1);
});

const scoreSign = sprites(3, 72, 52, (ctx, score: number) => {
  const pennant = 'M7-4h58v41l-29 10-29-10Z';
  cut(ctx, pennant, INK, 1.2);
  shape(ctx, pennant, { stroke: CREAM, width: 1.5 });
  label(ctx, `${score}`, 36, 21, font(34), { fill: CREAM }, 48);
});

/** How much of the last tick's movement this frame has yet to show. */
const lagTicks = ({ tick, ticksSinceCrash }: FlappyState, view: View): number =>
  tick === 0 || ticksSinceCrash > 0 ? 0 : 1 - view.blend;

const gateOf = ({ pipes }: FlappyState) => pipes.find(({ number }) => HOURS.some(({ from }) => from === number));

/** The time of day changes along a tear that travels behind a pipe, so the bird flies into it and nothing is blended. */
function drawLand(ctx: Ctx, state: FlappyState, lag: number, calm: boolean): void {
  const travelPx = (state.tick - lag) * state.tuning.speed;
  const gate = gateOf(state);
  if (!gate) return drawScenery(ctx, hourAt(state.score), travelPx, calm);
  const tearX = gate.x + lag * state.tuning.speed + PIPE_WIDTH / 2;
  cropped(ctx, -FIELD.width, 0, FIELD.width + tearX, FIELD.height, () =>
    drawScenery(ctx, hourAt(gate.number - 1), travelPx, calm),
  );
  cropped(ctx, tearX, 0, FIELD.width * 2, FIELD.height, () => drawScenery(ctx, hourAt(gate.number), travelPx, calm));
  // Faint, so that it does not look like something in the gap to avoid.
  faded(ctx, 0.35, () => blit(ctx, tornEdge, tearX - tornEdge.width / 2, 0));
}

/** Three stars that circle a dazed head. */
export function drawDizziness(ctx: Ctx, x: number, y: number, clock: number): void {
  for (let i = 0; i < 3; i++) {
    const angle = clock / 10 + (i * TAU) / 3;
    stamp(ctx, dizzyStar, x + Math.cos(angle) * 17, y + Math.sin(angle) * 4);
  }
}

function drawBird(ctx: Ctx, state: FlappyState, x: number, bird: Bird, view: View): void {
  const y = lerp(state.lastY, state.y, view.blend);
  if (state.tick === 0) {
    const bobPx = view.calm ? 0 : Math.sin((view.clock * TAU) / 48) * 3;
    return stamp(ctx, bird.flying(view.clock % 24), x, y + bobPx);
  }
  if (state.ticksSinceCrash > 0) {
    const share = easeOut((state.ticksSinceCrash - 1 + view.blend) / TUMBLE_TICKS);
    const left = x - share * KNOCK_BACK_PX;
    stamp(ctx, bird.dazed, left, y, -share * (view.calm ? 0.3 : TAU + 0.3));
    if (state.y === state.lastY) drawDizziness(ctx, left, y - 25, view.calm ? 0 : view.clock);
    return;
  }
  const sinceFlap = state.tick - state.flappedAt + view.blend;
  const pace = (state.y - state.lastY) / flapSpeed(state.tuning);
  const squash = Math.max(0, 1 - sinceFlap / SQUASH_TICKS) * 0.16;
  stamp(ctx, bird.flying(sinceFlap), x, y, clamp(pace * 0.5, -0.42, 1.1), 1 + squash, 1 - squash / 3);
}

function drawScore(ctx: Ctx, { score, tick }: FlappyState): void {
  zoomed(ctx, 22, 26, 0.55, () => {
    for (const rank of rosettesWon(score).keys()) stamp(ctx, rosette(rank), rank * 44, 0);
  });
  if (tick > 0) stamp(ctx, scoreSign(score), FIELD.width / 2, 26);
}

export function draw(ctx: Ctx, state: FlappyState, view: View): void {
  const { speed, gap } = state.tuning;
  const lag = lagTicks(state, view);
  drawLand(ctx, state, lag, view.calm);
  cropped(ctx, 0, 0, FIELD.width, GROUND_Y, () => {
    for (const pipe of state.pipes)
      drawPipes(ctx, pipe.x + lag * speed, gapCentre(pipe, state.tick - lag), gap, pipe.slidePx !== 0);
  });
  if (view.upright) blit(ctx, bunting, 0, -1);
  if (!view.wordless) drawScore(ctx, state);
  if (state.crash) stamp(ctx, impact, state.crash.x, state.crash.y);
  drawBird(ctx, state, BIRD.x, ownBird(view.look), view);
}

export function drawBeyond(ctx: Ctx, state: FlappyState, view: View, screen: Rect): void {
  const { speed, gap } = state.tuning;
  const lag = lagTicks(state, view);
  const travelPx = (state.tick - lag) * speed;
  const gate = gateOf(state);
  const drawHour = (score: number) => () => drawSkyAndSoil(ctx, hourAt(score), travelPx, view.calm, screen);
  if (gate) {
    const x = gate.x + lag * speed + PIPE_WIDTH / 2;
    cropped(ctx, screen.x, screen.y, Math.max(0, x + 2 - screen.x), screen.height, drawHour(gate.number - 1));
    cropped(ctx, x, screen.y, FIELD.width * 2, screen.height, drawHour(gate.number));
  } else drawHour(state.score)();
  for (const pipe of state.pipes)
    drawShaft(ctx, pipe.x + lag * speed, gapCentre(pipe, state.tick - lag) - gap / 2, screen.y, pipe.slidePx !== 0);
}

/** A rival that has crashed is left behind with the pipe that it hit. */
export function drawGhost(ctx: Ctx, ghost: FlappyState, state: FlappyState, view: View): void {
  const behindTicks = Math.max(0, state.tick - lagTicks(state, view) - ghost.tick);
  const still = state.ticksSinceCrash > 0 && !ghost.outcome;
  drawBird(
    ctx,
    ghost,
    BIRD.x - behindTicks * state.tuning.speed,
    rivalBird(view.look),
    still ? { ...view, blend: 1 } : view,
  );
}

/** The times of day that begin within this stage's ten pipes. */
export const scenes = (state: FlappyState): FlappyState[] =>
  HOURS.filter(({ from }) => from > state.score && from <= state.score + 10).map(({ from }) => ({
    ...state,
    score: from,
    pipes: [],
  }));
