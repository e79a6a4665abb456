import { TAU } from '../../../sim/maths';
import { box, dice, disc, linear, oval, shape } from '../../../runtime/drawing';
import { placed, type Ctx } from '../../../runtime/sprites';
import { halo, lamp, SPACE } from './glow';

// Far things. None has a glowing outline, which is kept for what can be shot or can hit.

/** A spiral galaxy seen at a slant, about 150 across. */
export function paintGalaxy(ctx: Ctx, x: number, y: number, colour: string): void {
  const roll = dice('galaxy');
  const paint = (): void => {
    halo(ctx, 0, 0, 80, colour);
    for (let i = 0; i < 420; i++) {
      const reach = roll(0.1, 1);
      const radians = (i % 2) * (TAU / 2) + reach * 6 + roll(-0.3, 0.3);
      const size = roll(0.6, 2.4 - reach * 1.4);
      disc(ctx, Math.cos(radians) * reach * 76, Math.sin(radians) * reach * 76, size, { fill: '#d9e4ff50' });
    }
    halo(ctx, 0, 0, 26, '#ffe9c9');
  };
  placed(ctx, x, y, paint, 1, 0.42, 0.5);
}

/** A wheel of a space station with its solar wings, lit from below by the home world. About 150 across. */
export function paintStation(ctx: Ctx, x: number, y: number, air: string): void {
  const hull = { fill: '#39426f', stroke: '#141738', width: 1 };
  const paint = (): void => {
    shape(ctx, 'M-72-34H72M0-52V40', { stroke: '#4d577f', width: 2 });
    for (const left of [-72, -52, -32, 15, 35, 55]) {
      box(ctx, left, -44, 17, 20, 1, { fill: linear(ctx, 0, -44, 0, -24, ['#1b2a66', '#2f55a0']), stroke: '#56639a' });
      shape(ctx, `M${left + 8.5}-44v20m-8.5-10h17`, { stroke: '#56639a', width: 0.6 });
    }
    shape(ctx, 'M-46 0H46M-24-12 24 12M24-12-24 12', { stroke: '#39426f', width: 2.5 });
    oval(ctx, 0, 2, 48, 14, { stroke: `${air}70`, width: 9 });
    oval(ctx, 0, 0, 48, 14, { stroke: '#2b3260', width: 9 });
    oval(ctx, 0, -3.5, 48, 14, { stroke: '#56639a', width: 1.5 });
    box(ctx, -7, -26, 14, 34, 5, hull);
    box(ctx, -4, 22, 8, 12, 2, hull);
    for (let i = 1; i < 14; i++)
      box(ctx, Math.cos((i * TAU) / 28) * 48 - 1, Math.sin((i * TAU) / 28) * 14, 2.4, 1.8, 0, { fill: '#ffd98ac0' });
    for (const top of [-19, -13, -7]) box(ctx, -3, top, 6, 1.6, 0, { fill: '#ffd98aa0' });
    lamp(ctx, 0, -53, 1.2, air);
  };
  placed(ctx, x, y, paint, 0.9, 0.9, -0.22);
}

/** A belt of rocks that sweeps across the field, nearer and larger towards `x`. */
export function paintBelt(ctx: Ctx, x: number, width: number, colour: string): void {
  const roll = dice('belt');
  for (let i = 0; i < 130; i++) {
    const near = i / 130;
    const size = roll(0.7, 1.6) * (1 + near ** 3 * (i % 5 ? 1.6 : 6));
    const corners = Array.from({ length: 8 }, (_, k) => {
      const reach = size * roll(0.75, 1.2);
      return `${Math.cos((k * TAU) / 8) * reach} ${Math.sin((k * TAU) / 8) * reach}`;
    });
    const along = width - x + (2 * x - width) * near + roll(-14, 14);
    placed(ctx, along, 385 + near ** 2 * 85 + roll(-1, 1) * (5 + near * 26), () => {
      shape(ctx, `M${corners.join(' ')}Z`, { fill: linear(ctx, -size, -size, size, size, [`${colour}b0`, SPACE]) });
      if (size > 5) oval(ctx, -size * 0.2, -size * 0.1, size * 0.26, size * 0.2, { fill: `${SPACE}60` });
    });
  }
}
