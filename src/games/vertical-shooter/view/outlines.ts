import type { View } from '../../../runtime/art';
import { traceRing } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { KINDS, SHOT_RADIUS, type Body, type ShooterState } from '../state';

export function traceHazards(ctx: Ctx, { shots, enemies }: ShooterState, { blend }: View): void {
  const trace = ({ x, y, vx, vy }: Body, radius: number): void =>
    traceRing(ctx, x - vx * (1 - blend), y - vy * (1 - blend), radius);
  for (const shot of shots) trace(shot, SHOT_RADIUS + 5);
  for (const enemy of enemies) if (enemy.flight === 'dive') trace(enemy, KINDS[enemy.kind].radius);
}
