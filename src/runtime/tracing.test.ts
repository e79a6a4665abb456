import { expect, test } from 'vitest';
import { installFakeCanvas } from '../../tests/tools/fake-canvas';
import { block } from './drawing';
import { spriteStore } from './sprite-store';
import { blit, sprite } from './sprites';
import { isSameTrace, traceOf } from './tracing';

installFakeCanvas();

const [cloud, moon] = [sprite(9, 9, () => {}), sprite(9, 9, () => {})];
const sky = ({ colour = 'blue', picture = cloud, x = 0 } = {}) =>
  traceOf(2, (ctx) => {
    block(ctx, 0, 0, 50, 50, colour);
    blit(ctx, picture, x, 0);
  });

test('a drawing is the same until a colour, a sprite, a pixel or a font changes', () => {
  const first = sky();
  const changes = [{}, { x: 0.1 }, { x: 0.5 }, { colour: 'red' }, { picture: moon }];
  expect(changes.map((change) => isSameTrace(sky(change), first))).toEqual([true, true, false, false, false]);
  spriteStore.setState({ fonts: 1 });
  expect(isSameTrace(sky(), first)).toBe(false);
});
