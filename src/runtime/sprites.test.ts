import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { language } from '../words/language';
import { label } from './drawing';
import { spriteStore, watchArrivals } from './sprite-store';
import { atScale, blit, memoize, sprite, slicedSprite } from './sprites';

installFakeCanvas();

test('a font’s arrival repaints the sprites with text, those that hold them, and no others', () => {
  const painted = [];
  const named = (name, paint) => sprite(9, 9, (ctx) => void (painted.push(name), paint(ctx)));
  const plain = named('plain', (ctx) => ctx.fillRect(0, 0, 9, 9));
  const word = named('word', (ctx) => label(ctx, 'Go', 0, 0, '9px serif', { fill: '#000' }));
  const sign = named('sign', (ctx) => blit(ctx, word, 0, 0));
  const wall = named('wall', (ctx) => blit(ctx, plain, 0, 0));
  const street = slicedSprite(9, 9, function* (ctx) {
    painted.push('street');
    yield;
    blit(ctx, sign, 0, 0);
  });
  function frame() {
    for (const each of [word, plain, sign, wall, street]) blit(fakeContext(), each, 0, 0);
    return painted.splice(0);
  }

  expect(frame()).toEqual(['word', 'plain', 'sign', 'wall', 'street']);
  spriteStore.setState({ fonts: 1 });
  expect(frame()).toEqual(['word', 'sign', 'street']);
  expect(frame()).toEqual([]);
});

function watch(fonts) {
  vi.stubGlobal('document', { createElement: document.createElement, fonts });
  onTestFinished(() => void vi.unstubAllGlobals());
  const [changed, stop] = [vi.fn(), new AbortController()];
  watchArrivals(changed, stop.signal);
  return { changed, stop };
}

test('a font’s arrival is told with no `loadingdone` to those who still watch, and waited for once', async () => {
  spriteStore.setState({ fonts: 0 });
  const loaded = vi.fn(() => Promise.resolve());
  const fonts = [Object.defineProperty({ status: 'loaded' }, 'loaded', { get: loaded })];
  const [gone, watching] = [watch(fonts), watch(fonts)];
  gone.stop.abort();
  await vi.waitFor(() => expect(watching.changed).toHaveBeenCalledOnce());
  expect([gone.changed.mock.calls, loaded.mock.calls]).toEqual([[], [[]]]);
});

test('another language is told, and its words are painted, even those read before painting', () => {
  const painted = [];
  const say = () => language.getState().locale;
  const fixed = sprite(9, 9, () => void painted.push(say()));
  const sized = memoize(1, (text = say()) => sprite(text.length, 9, () => void painted.push(text)));
  function frame() {
    const ctx = atScale(fakeContext(), 1);
    for (const each of [fixed, sized()]) blit(ctx, each, 0, 0);
  }
  const { changed } = watch([]);
  frame();
  frame();
  language.setState({ locale: 'de' });
  expect(changed).toHaveBeenCalledOnce();
  frame();
  expect(painted).toEqual(['en', 'en', 'de', 'de']);
});
