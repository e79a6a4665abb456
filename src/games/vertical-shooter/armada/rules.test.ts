import { describe, expect, test } from 'vitest';
import { Button, press, toInput } from '../../../sim/input';
import { ignoreCues } from '../../../sim/rules';
import { hurt } from './damage';
import { launchSquad } from './enemies';
import { logic } from './logic';
import { dealStage } from './sectors';
import { FULL_CHARGE } from './state';
import { arena } from './testing/arena';

describe('the bets', () => {
  test.each([
    [100, 2, 50],
    [200, 1, 20],
    [400, 0, 10],
  ])('a kill from %i px drops grade %i, and pays %i', (gapPx, grade, points) => {
    const { state, post, flyTo } = arena();
    const [enemy] = post(2);
    flyTo(enemy.x, enemy.y + gapPx);
    hurt(state, enemy, 1000, ignoreCues);
    expect([state.salvage.map((piece) => piece.grade), state.score]).toEqual([[grade], points]);
  });

  test('a whole formation pays double and raises the multiplier, and an escape lowers it', () => {
    const { state, post, play } = arena();
    for (const enemy of post(3)) hurt(state, enemy, 1000, ignoreCues);
    expect([state.score, state.multiplier]).toEqual([60, 2]);
    post(2);
    play(400);
    expect([state.multiplier, state.wipes]).toEqual([1, 1]);
  });

  test('a shot grazes once, and a hit costs hull and half the multiplier', () => {
    const { state, shoot, play } = arena();
    state.multiplier = 7;
    shoot(20);
    play(20);
    expect([state.grazes, state.hull]).toEqual([1, 4]);
    shoot(0);
    shoot(0, 40);
    play(20);
    expect([state.hull, state.multiplier]).toEqual([3, 3]);
  });

  test('a full nova fires when a finger lifts, but not for a pause, and turns shots to salvage', () => {
    const { state, shoot, play } = arena();
    const touch = toInput({ held: Button.pointer });
    play(1, press(Button.action));
    state.charge = FULL_CHARGE;
    play(3, touch);
    play(1, press(Button.resumed));
    expect(state.nova).toBeNull();
    shoot(150, 300);
    play(1, touch);
    play(24);
    expect([state.charge, state.shots.length, state.bestNova]).toEqual([0, 0, 1]);
  });

  test('turrets shield a core, and only a boss that has lost them all counts as stripped and repairs more', () => {
    for (const strips of [0, 1]) {
      const { state } = arena();
      launchSquad(state, { kind: 'core', flight: 'boss', count: 3, x: 240, side: 1 });
      state.hull = 1;
      const [core, ...turrets] = state.enemies;
      if (strips) for (const turret of turrets) hurt(state, turret, 1000, ignoreCues);
      hurt(state, core, 30, ignoreCues);
      expect(core.fullHealth - core.health).toBeCloseTo(strips ? 30 : 10);
      hurt(state, core, 1000, ignoreCues);
      expect([state.bosses, state.stripped, state.hull]).toEqual([1, strips, 1 + strips]);
    }
  });

  test('the flagship alone is escorted by its sector’s own ships', () => {
    const escorts = (stage) =>
      new Set(
        dealStage({
          ...logic.start({ mode: 'armada', seed: 'test', tuning: logic.tuning.presets.normal }),
          stage,
        })
          .slice(1)
          .map(({ kind }) => kind),
      );
    expect(escorts(7)).toEqual(new Set(['drone', 'diver']));
    expect(escorts(9)).toEqual(new Set(['spinner', 'aimer', 'lancer', 'gunship', 'diver', 'mine', 'drone']));
  });

  test('a beam warns before it burns', () => {
    const { state, post, play } = arena();
    post()[0].beam = 90;
    play(50);
    expect(state.hull).toBe(4);
    play(10);
    expect([state.hull, state.blow.how]).toEqual([3, 'beam']);
  });
});

test('the sting is felt only at the flagship, and takes no more lives than there are', () => {
  const after = (stage, hull) => {
    const { state, play, shoot } = arena();
    Object.assign(state, { stage, hull, tuning: { ...state.tuning, sting: 3 } });
    shoot(0);
    play(20);
    return [state.hull, state.outcome];
  };
  expect([after(8, 4), after(9, 4), after(9, 2)]).toEqual([
    [3, null],
    [1, null],
    [0, 'lost'],
  ]);
});
