import { lapOf, stingOf } from '../../../../sim/encore';
import type { View } from '../../../../runtime/art';
import { box, easeBack, easeOut, faded, label } from '../../../../runtime/drawing';
import { centredSprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { brackets } from '../../view/craft';
import { banner, drawGauge, readout } from '../../view/draw';
import { CYAN, font, GOLD, PINK, RED, SPACE, WHITE } from '../../view/glow';
import { NO_TRICK } from '../bosses';
import { isBossPart } from '../fleet';
import { part } from '../parts';
import { isBossStage, trickOf } from '../sectors';
import { FULL_CHARGE, MIDDLE_X, type ArmadaState } from '../state';
import { words } from '../words';
import { placeOf, signOf } from './captions';
import { shotSprite } from './ordnance';

const GAUGE_Y = 780;
const TITLE_TICKS = 170;
/** A sector's lesson outlasts its title, and is still there when the first enemies are. */
const LESSON_TICKS = 600;
const NOVA_CALLS = {
  touch: words.signs.liftForNova,
  mouse: words.signs.clickForNova,
  keyboard: words.signs.novaReady,
  gamepad: words.signs.novaReady,
};

const novaCall = centredSprites(2, 196, 28, (ctx, text: string) => {
  box(ctx, -96, -13, 192, 26, 6, { fill: '#7a1a66', stroke: PINK, width: 2 });
  label(ctx, text, 0, 1, font(16), { fill: WHITE }, 180);
});

const lesson = centredSprites(1, 460, 30, (ctx, text: string) =>
  label(ctx, text, 0, 1, font(20), { fill: GOLD, stroke: SPACE, width: 5 }, 450),
);

const hintOf = (state: ArmadaState): string =>
  isBossStage(state) && trickOf(state) === NO_TRICK ? words.setPieces.picket.hint() : signOf(state).hint();

function drawTitle(ctx: Ctx, state: ArmadaState): void {
  const { stageTicks } = state;
  const line = lapOf(state) > 0 ? words.signs.lap({ lap: lapOf(state) + 1 }) : hintOf(state);
  const sign = banner(placeOf(state).toUpperCase(), isBossStage(state) ? RED : CYAN, line);
  faded(ctx, Math.min(1, stageTicks / 12, (TITLE_TICKS - stageTicks) / 25), () =>
    zoomed(ctx, MIDDLE_X, 480 - easeOut(stageTicks / 24) * 20, 0.92, () => stamp(ctx, sign, 0, 0)),
  );
}

function lessonOf(state: ArmadaState): string | undefined {
  const { stage, stageTicks, charge } = state;
  if (stageTicks < LESSON_TICKS && stingOf(state) > 1) return words.signs.sting({ lives: stingOf(state) });
  if (lapOf(state) > 0) return undefined;
  if (stageTicks < LESSON_TICKS) return hintOf(state);
  return stage === 0 && charge < FULL_CHARGE ? words.signs.brushPastShots() : undefined;
}

function drawEnding(ctx: Ctx, { blow, hull, tick, endedAt }: ArmadaState, view: View): void {
  if (blow && hull === 0) {
    if (blow.how === 'shot') stamp(ctx, shotSprite(0), blow.x, blow.y);
    stamp(ctx, brackets(RED), blow.x, blow.y);
  }
  const age = tick - endedAt - 16;
  const y = blow && Math.abs(blow.y - 400) < 100 ? 600 : 400;
  const sign = hull === 0 ? banner(words.signs.lost(), RED) : banner(words.signs.victory(), GOLD);
  if (age > 0 && !view.wordless) stamp(ctx, sign, MIDDLE_X, y, 0, 1, easeBack(age / 14));
}

export function drawSigns(ctx: Ctx, state: ArmadaState, view: View): void {
  const { multiplier, traits, charge } = state;
  stamp(ctx, readout(`×${multiplier}`), 38, GAUGE_Y);
  drawGauge(ctx, 78, GAUGE_Y, 130, traits.topMultiplier, multiplier / traits.topMultiplier, GOLD);
  if (charge >= FULL_CHARGE && !view.wordless)
    stamp(
      ctx,
      novaCall(part(state, 'capacitor') ? words.signs.overcharged() : NOVA_CALLS[view.device]()),
      374,
      GAUGE_Y,
    );
  const core = state.enemies.findLast((enemy) => isBossPart(enemy) && enemy.slot === 0);
  if (core) drawGauge(ctx, MIDDLE_X - 150, 20, 300, 30, Math.min(core.age / 90, core.health / core.fullHealth), RED);
  if (state.outcome) return drawEnding(ctx, state, view);
  if (view.wordless) return;
  if (state.stageTicks < TITLE_TICKS) drawTitle(ctx, state);
  else {
    const text = lessonOf(state);
    if (text) stamp(ctx, lesson(text), MIDDLE_X, GAUGE_Y - 38);
  }
}
