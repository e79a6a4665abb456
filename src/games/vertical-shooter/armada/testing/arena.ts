import { IDLE } from '../../../../sim/input';
import { pickInput } from '../../../../sim/offers';
import { startRun, stepRun } from '../../../../sim/run';
import { launchSquad } from '../enemies';
import { logic } from '../logic';
import { traitsOf, type PartId } from '../parts';

/** A run in which nothing more is launched, with the ship at (240, 640) and these parts picked. */
export function arena(...parts: PartId[]) {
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
  const play = (ticks: number, input = IDLE) => {
    for (let i = 0; i < ticks; i++) stepRun(run, input);
  };
  /** Unarmed drones that hover in a row at y 160 and 210. */
  const post = (count = 1, x = 240, health = 1000) => {
    launchSquad(state, { kind: 'drone', flight: 'post', count, x, side: 1 });
    const enemies = state.enemies.filter(({ age }) => age === 0);
    for (const enemy of enemies) Object.assign(enemy, { age: 60, gun: null, health, y: 160 + (enemy.slot % 2) * 50 });
    return enemies;
  };
  const flyTo = (x: number, y: number) => Object.assign(state.ship, { x, y, aimX: x, aimY: y });
  /** A shot that will pass the ship this far to its right. */
  const shoot = (gapPx: number, abovePx = 20) =>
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
