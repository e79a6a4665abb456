import { expect, test } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { label } from './drawing';
import { blit, setFontsLoaded, sprite, stagedSprite } from './sprites';

installFakeCanvas();

test('a font’s arrival repaints the sprites with text, those that hold them, and no others', () => {
  const painted = [];
  const named = (name, paint) => sprite(9, 9, (ctx) => void (painted.push(name), paint(ctx)));
  const plain = named('plain', (ctx) => ctx.fillRect(0, 0, 9, 9));
  const word = named('word', (ctx) => label(ctx, 'Go', 0, 0, '9px serif', { fill: '#000' }));
  const sign = named('sign', (ctx) => blit(ctx, word, 0, 0));
  const wall = named('wall', (ctx) => blit(ctx, plain, 0, 0));
  const street = stagedSprite(9, 9, function* (ctx) {
    painted.push('street');
    yield;
    blit(ctx, sign, 0, 0);
  });
  function frame() {
    for (const each of [word, plain, sign, wall, street]) blit(fakeContext(), each, 0, 0);
    return painted.splice(0);
  }

  expect(frame()).toEqual(['word', 'plain', 'sign', 'wall', 'street']);
  setFontsLoaded(1);
  expect(frame()).toEqual(['word', 'sign', 'street']);
  expect(frame()).toEqual([]);
});
