import { expect, test } from 'vitest';
import { Button, press } from '../../../sim/input';
import { ignoreCues } from '../../../sim/rules';
import { hurt } from './damage';
import { launchSquad } from './enemies';
import { PARTS } from './parts';
import { drop, earn, gradeAt, setMultiplier } from './scoring';
import { FULL_CHARGE } from './state';
import { arena } from './testing/arena';

/** The damage done in a second and a half to a drone that lies so far right of the ship, and so far ahead. */
function damageAt(rightPx, aheadPx, ...parts) {
  const { play, post, flyTo } = arena(...parts);
  const [enemy] = post();
  flyTo(240 - rightPx, 160 + aheadPx);
  play(90);
  return 1000 - enemy.health;
}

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
    hurt(state, first, 1000, ignoreCues);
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
    for (const enemy of state.enemies) hurt(state, enemy, 1000, ignoreCues);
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
    setMultiplier(state, 99, ignoreCues);
    return [state.multiplier, state.hull];
  }),
  wingmen: (id) => expect([damageAt(52, 300), damageAt(52, 300, id) > 0]).toEqual([0, true]),
  mines: (id) => expect(damageAt(0, 90, id) - damageAt(0, 90)).toBe(7),
  shrapnel: gives(0, 5, ({ state, post }) => {
    hurt(state, post()[0], 1000, ignoreCues);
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

test.each(PARTS)('$id does what it says', ({ id }) => {
  expect.hasAssertions();
  SHOWN[id](id);
});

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
