import { IDLE } from '../../../sim/input';
import { distance, type Point } from '../../../sim/maths';
import { FINISH, pickByPlan } from '../../../sim/offers';
import { FLAWLESS, isDue, reach, tapping, type Wish } from '../../../sim/person';
import { GRACE_TICKS, isFearless, isShelled, mouthOf, softSpotOf } from './foe';
import { aboard } from './goods';
import { BUOYS_Y, isDanger, type Odyssey } from './state';
import { knob } from './tuning';

/** Four shots a second. */
const RHYTHM_TICKS = 15;
const WIDTH_PX = 90;
const WANTED =
  'figurehead mortar icebox duellist fiddler pearl-diver long-nine cook greek-fire red-hot plating cat spyglass parrot broadside surgeon'.split(
    ' ',
  );
const RICH_WAY = 'elder snapper diver trickster thrower guard storm wreck'.split(' ').map((kind) => `to-${kind}`);
const OTHERS = 'carpenter lookout grapeshot swivel chain monkey harpoon'.split(' ');

/** `bold` waits for open mouths, lets dangers come near, and shoots chests from among kegs. */
export function gunner(state: Odyssey, bold: boolean, person = FLAWLESS): Wish {
  const { foe, heat, shot } = state;
  const things = state.things.filter(({ age }) => age >= person.reactionTicks);
  if (state.phase !== 'action') return IDLE;
  const shotHeat = state.tuning.shotHeat / 100;
  const shoot = (at: Point & { vx?: number; vy?: number }, spareShots: number, gapTicks = RHYTHM_TICKS): Wish => {
    const aim = reach(at, WIDTH_PX, at.vx, at.vy);
    return shot.age >= gapTicks && heat + shotHeat * (1 + spareShots) < 1 ? tapping(aim) : aim;
  };
  // The closing ring tells when the mouth will open, so that is foreseen. It aims at the middle of the chance that it wants.
  const share = bold && aboard(state, 'duellist') ? 0.7 : 0.3;
  if (foe?.stance === 'gape' || (foe?.stance === 'windup' && foe.span - foe.age < 3 * person.timingTicks)) {
    const inTicks =
      foe.stance === 'gape' ? foe.span * share - foe.age : foe.span - foe.age + state.tuning.gapeTicks * share;
    const aim = reach(mouthOf(foe), WIDTH_PX);
    return isDue(person, inTicks) ? tapping(aim) : aim;
  }
  const winding = foe?.stance === 'windup' && foe.age >= Math.min(GRACE_TICKS, person.reactionTicks);
  const [danger] = things
    .filter(
      (thing) =>
        isDanger(thing) &&
        (thing.kind === 'arm' || thing.kind === 'fire' || (bold ? thing.y > BUOYS_Y : thing.age > 20)),
    )
    .toSorted((a, b) => a.life - a.age - (b.life - b.age));
  if (danger) return shoot(danger, 0, 10);
  if (winding)
    return bold || isFearless(foe) || foe.age < GRACE_TICKS ? reach(mouthOf(foe), WIDTH_PX) : shoot(foe, 0, 10);
  const bucket = things.find(({ kind }) => kind === 'bucket');
  if (bucket && heat > 0.3) return tapping(reach(bucket, WIDTH_PX));
  const prize = things.find(
    (thing) =>
      !isDanger(thing) &&
      thing.kind !== 'keg' &&
      thing.kind !== 'bucket' &&
      thing.age > 25 &&
      (bold || things.every((keg) => keg.kind !== 'keg' || distance(keg, thing) > 110)),
  );
  const spareShots = bold ? 1 : 2;
  if (prize) return shoot(prize, foe ? 1 : 0);
  if (!foe) return IDLE;
  if (foe.stance === 'under' || foe.stance === 'clamp' || foe.stance === 'feint') return reach(foe, WIDTH_PX);
  const { x, y } = isShelled(foe) ? softSpotOf(foe) : foe;
  return shoot({ x, y, vx: foe.x - foe.lastX }, things.some(isDanger) ? 2 : spareShots);
}

export function bot(state: Odyssey, person = FLAWLESS): Wish {
  const { question } = state.offers;
  // In the last sea it keeps hull in hand for Charybdis.
  if (!question) return gunner(state, state.hull > (state.stage >= 2 ? 2 : 1) + aboard(state, 'idol'), person);
  const mending = state.hull <= state.tuning.hull - 2 ? ['repair', 'to-port', 'to-wreck'] : [];
  // Late in the voyage there is too little of it left for a purchase to earn its price.
  const thrift = state.stage >= 2 && !knob(state, 'fame') ? ['cast-off'] : ['to-port'];
  // The idol is for a hand that has not yet slipped.
  const daring = state.blows === 0 ? ['idol'] : [];
  return pickByPlan(question, [
    FINISH.id,
    ...mending,
    ...thrift,
    ...daring,
    ...WANTED,
    'cast-off',
    ...OTHERS,
    ...RICH_WAY,
  ]);
}
