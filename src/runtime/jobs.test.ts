import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { startJob } from './jobs';
import { spriteStore } from './sprite-store';
import { blit, hasSprites, layeredSprite, paintSprites, sprite, slicedSprite, type Ctx } from './sprites';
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

function* steps(...names: string[]) {
  for (const name of names) yield slow(name);
}

test('a layered sprite’s parts are painted in slices of their own', () => {
  const stones = ['a', 'b'].map((name) => sprite(9, 9, () => slow(name)));
  const wall = layeredSprite(9, 9, (ctx) => stones.forEach((stone) => blit(ctx, stone, 0, 0)));
  startJob(paintSprites(1, (ctx) => blit(ctx, wall, 0, 0)));
  expect(tasks()).toEqual(['a', 'b']);
});

test('a sprite whose font comes as it is painted is lettered anew by the job, and not by a frame', () => {
  const sign = slicedSprite(9, 9, function* (ctx) {
    ctx.lettered = true;
    yield* steps('board', 'letters');
  });
  const draw = (ctx: Ctx): void => blit(ctx, sign, 0, 0);
  startJob(paintSprites(1, draw));
  vi.advanceTimersToNextTimer();
  spriteStore.setState(({ fonts }) => ({ fonts: fonts + 1 }));
  expect([tasks(), hasSprites(1, draw)]).toEqual([['letters', 'board', 'letters'], true]);
});

test('a job that can wait gives way to a later one', () => {
  startJob(steps('ahead 1', 'ahead 2'), 'ahead');
  vi.advanceTimersToNextTimer();
  startJob(steps('now'));
  expect(tasks()).toEqual(['now', 'ahead 2']);
});

test('a pressing job goes before one that was there first', () => {
  startJob(steps('tune'));
  startJob(steps('field'), 'pressing');
  expect(tasks()).toEqual(['field', 'tune']);
});

test.each([
  ['a short slice after each frame', 'ahead', 1.5, 5, ['ab', 'cd', '', '', '', '', '', '']],
  ['a rest in proportion when a slice runs over', 'due', 8, 15, ['a', '', '', 'b', '', '', 'c', '']],
  ['a rare slice when frames leave no room', 'ahead', 3, 15, [...Array(13).fill(''), 'a', '', '']],
  ['a long slice if the field is waiting for it', 'pressing', 8, 15, ['ab', 'cd', '', '', '', '', '', '']],
] as const)(
  'in live play a job takes %s, and that is not counted as the frame’s time',
  async (_, urgency, stepMs, frameMs, wanted) => {
    vi.resetModules();
    const { paceJobs, startJob: start, timeOutsideJobs } = await import('./jobs');
    const frames: (() => void)[] = [];
    vi.stubGlobal('requestAnimationFrame', (callback: () => void) => frames.push(callback));
    const pass = (ms: number) => vi.spyOn(performance, 'now').mockReturnValue(performance.now() + ms);
    function* slices() {
      for (const name of 'abcd') yield void (pass(stepMs), done.push(name));
    }
    paceJobs();
    start(slices(), urgency);
    expect(tasks()).toEqual([]);
    function afterFrame(): string {
      pass(18 - frameMs);
      paceJobs();
      pass(frameMs);
      frames.shift()?.();
      return tasks().join().replaceAll(' ', '');
    }
    expect([wanted.map(afterFrame), timeOutsideJobs()]).toEqual([wanted, 18 * wanted.length]);
  },
);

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
