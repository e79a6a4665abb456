import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { startJob } from './jobs';
import { blit, hasSprites, paintSprites, sprite, slicedSprite, type Ctx } from './sprites';
import { fakeTasks } from '../../tests/tools/fake-tasks';

let done: string[];

/** Something that takes a whole slice. */
function slow(name: string): void {
  done.push(name);
  vi.spyOn(performance, 'now').mockReturnValue(done.length * 100);
}

beforeEach(() => {
  done = [];
  installFakeCanvas();
  fakeTasks();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(performance, 'now').mockReturnValue(0);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** What is done in each task, until none is left. */
function tasks(): string[] {
  const found: string[] = [];
  while (vi.getTimerCount() > 0) {
    const before = done.length;
    vi.advanceTimersToNextTimer();
    if (done.length > before) found.push(done.slice(before).join(' '));
  }
  return found;
}

function scene() {
  const stone = sprite(9, 9, () => slow('stone'));
  const wall = sprite(9, 9, (ctx) => {
    blit(ctx, stone, 0, 0);
    slow('wall');
  });
  const sky = slicedSprite(9, 9, function* () {
    slow('blue');
    yield;
    slow('clouds');
  });
  return (ctx: Ctx): void => [sky, wall].forEach((picture) => blit(ctx, picture, 0, 0));
}

test('a scene’s sprites are painted a slice at a time, and each once', () => {
  const draw = scene();
  expect([hasSprites(1, draw), done]).toEqual([false, []]);
  startJob(paintSprites(1, draw));
  expect(tasks()).toEqual(['blue', 'clouds', 'stone wall']);
  expect([hasSprites(1, draw), hasSprites(2, draw)]).toEqual([true, false]);
});

test('a frame that cannot wait finishes what a cancelled job began', () => {
  const draw = scene();
  const cancel = startJob(paintSprites(1, draw));
  vi.advanceTimersToNextTimer();
  cancel();
  expect([tasks(), done]).toEqual([[], ['blue']]);
  draw(fakeContext());
  expect(done).toEqual(['blue', 'clouds', 'stone', 'wall']);
});

test('a job that throws holds up no other', () => {
  const broken = sprite(9, 9, () => {
    throw new Error('No paint');
  });
  startJob(paintSprites(1, (ctx) => blit(ctx, broken, 0, 0)));
  startJob(paintSprites(1, scene()));
  expect(() => vi.advanceTimersToNextTimer()).toThrow('No paint');
  expect(tasks()).toHaveLength(3);
  expect(() => blit(fakeContext(), broken, 0, 0)).toThrow('No paint');
});

test('jobs go on while every timer is held back', async () => {
  vi.unstubAllGlobals();
  await new Promise<void>((resolve) =>
    startJob(
      (function* () {
        slow('first');
        yield;
        resolve();
      })(),
    ),
  );
  expect(vi.getTimerCount()).toBe(0);
});
