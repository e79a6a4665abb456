import { describe, expect, test } from 'vitest';
import { Button, IDLE, press, toInput } from '../../../sim/input';
import { pickInput } from '../../../sim/offers';
import { startRun, stepRun } from '../../../sim/run';
import { hurt } from './damage';
import { launchSquad } from './enemies';
import { isGuarded } from './guards';
import { logic } from './logic';
import { PARTS, traitsOf } from './parts';
import { drop, earn, gradeAt, setMultiplier } from './scoring';
import { dealStage, STAGES } from './sectors';
import { FULL_CHARGE } from './state';

const ignore = () => {};

/** A run in which nothing more is launched, with the ship at (240, 640) and these parts picked. */
function arena(...parts) {
  const run = startRun(logic, {
    mode: 'armada',
    seed: 'test',
    tuning: { ...logic.tuning.presets.normal, moreOffers: 1 },
  });
  const { state } = run;
  for (const id of parts) {
    state.offers.question = { choices: [{ id }] };
    stepRun(run, pickInput(0));
  }
  Object.assign(state, { stage: 0, stageTicks: -1e6 });
  state.traits = traitsOf(state);
  const play = (ticks, input = IDLE) => {
    for (let i = 0; i < ticks; i++) stepRun(run, input);
  };
  /** Unarmed drones that hover in a row at y 160 and 210. */
  const post = (count = 1, x = 240, health = 1000) => {
    launchSquad(state, { kind: 'drone', flight: 'post', count, x, side: 1 });
    const enemies = state.enemies.filter(({ age }) => age === 0);
    for (const enemy of enemies) Object.assign(enemy, { age: 60, gun: null, health, y: 160 + (enemy.slot % 2) * 50 });
    return enemies;
  };
  const flyTo = (x, y) => Object.assign(state.ship, { x, y, aimX: x, aimY: y });
  /** A shot that will pass the ship this far to its right. */
  const shoot = (gapPx, abovePx = 20) =>
    state.shots.push({
      x: state.ship.x + gapPx,
      y: state.ship.y - abovePx,
      vx: 0,
      vy: 4,
      by: 'drone',
      aimed: false,
      firedAt: 0,
      grazed: false,
    });
  return { state, play, post, flyTo, shoot };
}

/** The damage done in a second and a half to a drone that lies so far right of the ship, and so far ahead. */
function damageAt(rightPx, aheadPx, ...parts) {
  const { play, post, flyTo } = arena(...parts);
  const [enemy] = post();
  flyTo(240 - rightPx, 160 + aheadPx);
  play(90);
  return 1000 - enemy.health;
}

describe('the bets', () => {
  test.each([
    [100, 2, 50],
    [200, 1, 20],
    [400, 0, 10],
  ])('a kill from %i px drops grade %i, and pays %i', (gapPx, grade, points) => {
    const { state, post, flyTo } = arena();
    const [enemy] = post(2);
    flyTo(enemy.x, enemy.y + gapPx);
    hurt(state, enemy, 1000, ignore);
    expect([state.salvage.map((piece) => piece.grade), state.score]).toEqual([[grade], points]);
  });

  test('a whole formation pays double and raises the multiplier, and an escape lowers it', () => {
    const { state, post, play } = arena();
    for (const enemy of post(3)) hurt(state, enemy, 1000, ignore);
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
      if (strips) for (const turret of turrets) hurt(state, turret, 1000, ignore);
      hurt(state, core, 30, ignore);
      expect(core.fullHealth - core.health).toBeCloseTo(strips ? 30 : 10);
      hurt(state, core, 1000, ignore);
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

/** What `measure` gives in an arena without the part, and with it. */
const compare = (id, measure) => [arena(), arena(id)].map(measure);

const reaches = (rightPx, aheadPx) => (id) => {
  expect(damageAt(rightPx, aheadPx)).toBe(0);
  expect(damageAt(rightPx, aheadPx, id)).toBeGreaterThan(0);
};

const gives = (without, held, measure) => (id) => expect(compare(id, measure)).toEqual([without, held]);

const SHOWN = {
  wings: reaches(60, 300),
  seekers: reaches(180, 200),
  broadside: reaches(120, 0),
  blades: reaches(-62, 0),
  scatter(id) {
    expect(damageAt(0, 70, id)).toBeGreaterThan(1.8 * damageAt(0, 70));
    expect(damageAt(0, 450, id)).toBe(0);
  },
  lance: gives([true, false], [true, true], ({ post, play }) => {
    const column = [post(2, 180)[1], post()[0]];
    play(60);
    return column.map(({ health }) => health < 1000);
  }),
  arc: gives(1000, 996, ({ state, post, flyTo }) => {
    const [first, second] = post(2);
    flyTo(first.x, first.y + 80);
    hurt(state, first, 1000, ignore);
    return second.health;
  }),
  ram: gives([3, 0], [4, 6], ({ state, post, flyTo, shoot, play }) => {
    post();
    flyTo(240, 165);
    shoot(100);
    play(1);
    return [state.hull, state.salvage.filter(({ grade }) => grade === 2).length];
  }),
  tractor: gives([0, 1], [1, 2], ({ state, play }) => {
    drop(state, { x: 40, y: 600 }, 2);
    play(60);
    return [state.golds, gradeAt(state, { x: 240, y: 510 }, 0)];
  }),
  refinery: gives([10, 20, 50], [0, 0, 150], ({ state, play }) =>
    [0, 1, 2].map((grade) => {
      state.score = 0;
      drop(state, state.ship, grade);
      play(1);
      return state.score;
    }),
  ),
  lure: gives([3, 3, 60], [5, 3, 150], ({ state }) => {
    launchSquad(state, { kind: 'drone', flight: 'post', count: 3, x: 240, side: 1 });
    for (const enemy of state.enemies) hurt(state, enemy, 1000, ignore);
    return [state.enemies.length, state.enemies.filter(({ gun }) => gun).length, state.score];
  }),
  vanes: gives([0, 0], [3, 105], ({ state, shoot, play }) => {
    for (let i = 0; i < 3; i++) shoot(46);
    play(40);
    return [state.grazes, state.score];
  }),
  capacitor: gives([100, 100], [200, 0], ({ state, shoot, play }) => {
    state.charge = FULL_CHARGE;
    const earned = earn(state, 100);
    shoot(0);
    play(10);
    return [earned, state.charge];
  }),
  fuse: gives([8, 0], [16, 1], ({ state, shoot, play }) => {
    shoot(20);
    play(60);
    const { charge } = state;
    state.charge = FULL_CHARGE;
    shoot(60, 60);
    shoot(150, 560);
    play(1, press(Button.action));
    play(50);
    return [charge, state.shots.length];
  }),
  failsafe: gives([3, []], [4, [2, 1]], ({ state, shoot, play }) => {
    state.charge = FULL_CHARGE;
    shoot(0);
    shoot(150, 20);
    shoot(200, 100);
    play(18);
    return [state.hull, state.salvage.map(({ grade }) => grade)];
  }),
  plating: gives([4, 0, 0], [5, 1, 35], ({ state, shoot, play }) => {
    shoot(10);
    play(10);
    state.squads = [];
    play(89);
    return [state.hull, state.hits, state.golds];
  }),
  reactor: gives([6, 4], [10, 3], ({ state }) => {
    setMultiplier(state, 99, ignore);
    return [state.multiplier, state.hull];
  }),
  wingmen: (id) => expect([damageAt(52, 300), damageAt(52, 300, id) > 0]).toEqual([0, true]),
  mines: (id) => expect(damageAt(0, 90, id) - damageAt(0, 90)).toBe(7),
  shrapnel: gives(0, 5, ({ state, post }) => {
    hurt(state, post()[0], 1000, ignore);
    return state.bolts.length;
  }),
  frost: gives(40, 22, ({ state, shoot, play }) => {
    shoot(60, 20);
    play(10);
    return Math.round(state.shots[0].y - state.ship.y + 20);
  }),
  bubble: gives([3, false], [4, false], ({ state, shoot, play }) => {
    shoot(0);
    play(10);
    return [state.hull, state.bubble];
  }),
  tinker: gives(1, 2, ({ state, play }) => {
    state.hull = 1;
    for (let i = 0; i < 90; i++) drop(state, state.ship, 2);
    play(1);
    return state.hull;
  }),
  sunbeam: (id) => expect(damageAt(0, 300, id) - damageAt(0, 300)).toBeCloseTo(36),
  twin: gives(false, true, ({ post, flyTo, play }) => {
    const [enemy] = post(1, 140);
    flyTo(340, 400);
    play(60);
    return enemy.health < 1000;
  }),
  midas: gives([0, 8], [2, 0], ({ state, shoot, play }) => {
    shoot(20);
    play(10);
    return [gradeAt(state, { x: 0, y: 0 }, 20), state.charge];
  }),
  hole: gives(1, 0, ({ state, shoot, play }) => {
    state.charge = FULL_CHARGE;
    play(1, press(Button.action));
    play(60);
    shoot(60, 150);
    play(1);
    return state.shots.length;
  }),
};

test.each([
  ['wings', 'lance', ({ bolts }) => bolts.some(({ kind, vx }) => kind === 'lance' && vx !== 0)],
  ['wingmen', 'seekers', ({ bolts }) => bolts.some(({ kind, damage }) => kind === 'seeker' && damage === 1.3)],
  ['blades', 'arc', ({ arcs }) => arcs.length > 0],
  ['mines', 'shrapnel', ({ bolts }) => bolts.some(({ kind }) => kind === 'pellet')],
  ['frost', 'scatter', ({ enemies }) => enemies[0].frozenUntil > 0],
  ['bubble', 'fuse', ({ nova }) => nova !== null],
])('%s and %s make something that neither makes alone', (first, second, shows) => {
  function seen(...parts) {
    const { state, post, flyTo, shoot, play } = arena(...parts);
    post();
    flyTo(240, 245);
    shoot(0, 10);
    return Array.from({ length: 120 }, () => (play(1), shows(state))).includes(true);
  }
  expect([seen(first), seen(second), seen(first, second)]).toEqual([false, false, true]);
});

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

  test.each(STAGES.filter(({ band }) => band % 2 === 1))('$id changes its gun at half health', ({ id }) => {
    const { state, play } = fight(id);
    const [core] = state.enemies;
    const { gun } = core;
    core.health = core.fullHealth / 2;
    play(1);
    expect([core.gun === gun, state.formations[0].enraged]).toEqual([false, true]);
  });
});

test.each(PARTS)('$id does what it says', ({ id }) => {
  expect.hasAssertions();
  SHOWN[id](id);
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
