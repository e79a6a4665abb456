import { describe, expect, test } from 'vitest';
import { launchSquad } from './enemies';
import { isGuarded } from './guards';
import { dealStage, STAGES } from './sectors';
import { arena } from './testing/arena';

const BOSS_STAGES = STAGES.filter(({ band }) => band % 2 === 1);

describe('the bosses’ tricks', () => {
  function fight(boss) {
    const { state, play, ...rest } = arena();
    const row = STAGES.findIndex(({ id }) => id === boss);
    Object.assign(state, { plan: [0, row], stage: 1, safeUntil: 1e9, tuning: { ...state.tuning, bossTricks: 1 } });
    launchSquad(state, dealStage(state)[0]);
    for (const enemy of state.enemies) enemy.health = enemy.fullHealth = 1e6;
    play(140);
    const open = () => state.enemies.filter((enemy) => !isGuarded(state, enemy)).map(({ slot }) => slot);
    return { state, play, open, ...rest };
  }

  test('the Serpent is open only at its tail, and the Trident on each side in turn', () => {
    expect(fight('serpent').open()).toEqual([6]);
    const { open, play } = fight('trident');
    expect([open(), (play(200), open())]).toEqual([
      [1, 3],
      [2, 4],
    ]);
  });

  test.each([
    ['crusher', ({ play }) => play(400)],
    ['maw', ({ state, flyTo }) => flyTo(state.enemies[0].x, state.enemies[0].y + 120)],
  ])('the core of the %s opens only at its moment', (boss, bringOn) => {
    const its = fight(boss);
    expect([its.open().includes(0), (bringOn(its), its.open().includes(0))]).toEqual([false, true]);
  });

  test('the Hive is shut while any of its swarm flies', () => {
    const { state, post } = fight('hive');
    expect([isGuarded(state, state.enemies[0]), (post(), isGuarded(state, state.enemies[0]))]).toEqual([false, true]);
  });

  test.each(BOSS_STAGES)('$id changes its gun at half health', ({ id }) => {
    const { state, play } = fight(id);
    const [core] = state.enemies;
    const { gun } = core;
    core.health = core.fullHealth / 2;
    play(1);
    expect([core.gun === gun, state.formations[0].enraged]).toEqual([false, true]);
  });

  // No gun could wear down a million health, and nothing can hurt this ship.
  test.each(BOSS_STAGES)('$id lasts a minute, and burns out within two, against a ship that hides', ({ id }) => {
    const { state, play, flyTo } = fight(id);
    flyTo(240, 0);
    play(3600);
    expect([state.bosses, state.enemies[0].health > 0.99e6]).toEqual([0, true]);
    for (let seconds = 60; seconds < 120 && state.bosses === 0; seconds++) play(60);
    expect(state.bosses).toBe(1);
  });
});
