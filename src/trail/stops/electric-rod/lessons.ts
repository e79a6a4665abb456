import { pointOf } from '../../../games/electric-rod/course';
import { logic as liveWire } from '../../../games/electric-rod/live-wire/logic';
import { inField, type WireState } from '../../../games/electric-rod/live-wire/state';
import { logic as rod } from '../../../games/electric-rod/logic';
import type { RodState } from '../../../games/electric-rod/state';
import type { Logic } from '../../../games/logic';
import { between, distance, type Point } from '../../../sim/maths';
import { lesson, type Move } from '../../lesson';
import { collector } from './bots';
import { lessonCourse, onBench } from './courses';
import { lessonRide } from './rides';

/** The end of the straight that the rod is in, even after a zap has sent it back to an earlier one. */
function cornerAhead({ course, rod: { x, y } }: RodState): Point {
  if (y < 168 && x < 630) return { x: 660, y: 110 };
  if (y < 270 && x > 560) return { x: 660, y: 300 };
  return y < 358 && x > 170 ? { x: 140, y: 300 } : pointOf(course.goal);
}

const follow = (id: string, done: (state: RodState) => boolean): Move<RodState> => ({
  id,
  ask: (state) => ({ kind: 'steer', from: { x: state.rod.x, y: state.rod.y }, at: cornerAhead(state) }),
  done,
});

const rodLesson = lesson(rod, {
  mode: 'course-1',
  preset: 'gentle',
  // A day, which is as good as no limit.
  twist: { rodRadius: 7, hazardSpeed: 100, limitSeconds: 86_400 },
  arrange: onBench(lessonCourse),
  live: rod,
  moves: [
    follow('steer', ({ rod: { x } }) => x >= 630),
    follow('bend', ({ rod: { y } }) => y >= 270),
    follow('gate', ({ rod: { x, y } }) => x <= 170 && y > 200),
    follow('bell', ({ outcome }) => outcome === 'won'),
  ],
});

/** Of the lesson's three posts, this one is to be slipped past, and no rod comes nearer to it. */
const PASSED_POST = 2;
const BERTH_PX = 52;
/** What is carried to each of the other two, however well the brass was skimmed. */
const STAKE = 80;

const toTouch = ({ bulbs, posts, post }: WireState): Point[] =>
  [...bulbs, ...posts.filter((_, i) => i > post && i !== PASSED_POST)].toSorted((a, b) => a.y - b.y);

/** Moves the rod on the wire, and the wire with it, so that it stays at its height in the field. */
function holdAt(state: WireState, { x, y }: Point): void {
  state.top += y - state.rod.y;
  Object.assign(state.rod, { x, y });
}

/** The brass only bounces the rod, and the wire waits level with whatever is to be touched next. */
const patient: Logic<WireState> = {
  ...liveWire,
  step(state, input, emit) {
    const most = state.post < PASSED_POST - 1 ? STAKE : 3 * STAKE;
    Object.assign(state, {
      bumpers: 1,
      charge: state.post === PASSED_POST ? Math.max(STAKE, state.charge) : Math.min(most, state.charge),
    });
    liveWire.step(state, input, emit);
    const [[next], passed, { rod: tip }] = [toTouch(state), state.posts[PASSED_POST], state];
    state.bumpers = 0;
    if (next && tip.y > next.y) holdAt(state, { x: tip.x, y: next.y });
    if (passed && distance(passed, tip) < BERTH_PX)
      holdAt(state, between(passed, tip, BERTH_PX / distance(passed, tip)));
    state.surgeY = tip.y - 330;
  },
};

/** Where a place is still out of sight, the ghost shows the way to it. */
const climbTo = (
  id: string,
  place: (state: WireState) => Point | undefined,
  done: Move<WireState>['done'],
): Move<WireState> => ({
  id,
  ask(state) {
    const { x, y } = inField(state, place(state) ?? state.bell);
    return { kind: 'steer', from: inField(state, state.rod), at: { x, y: Math.max(110, y) } };
  },
  done,
});

const light = (count: number) =>
  climbTo(
    'bulb',
    ({ bulbs }) => bulbs[0],
    ({ bulbsLit }) => bulbsLit >= count,
  );
const bank = (id: 'safe' | 'rich', index: number): Move<WireState> => ({
  ...climbTo(
    id,
    ({ posts }) => posts[index],
    ({ post }) => post >= index,
  ),
  bet: id,
});

const besidePost = ({ posts }: WireState): Point => ({ x: 240 - BERTH_PX, y: (posts[PASSED_POST]?.y ?? 0) + 20 });

const liveWireLesson = lesson(patient, {
  mode: 'live-wire',
  preset: 'gentle',
  stage: 'helter',
  twist: { surgeSpeed: 0 },
  arrange: lessonRide,
  live: {
    bot: collector((state) => [...toTouch(state), besidePost(state)].toSorted((a, b) => a.y - b.y)),
  },
  moves: [
    climbTo(
      'climb',
      () => ({ x: 240, y: 170 }),
      ({ rod: tip }) => tip.y >= 130,
    ),
    light(1),
    bank('safe', 1),
    light(2),
    climbTo('pass', besidePost, ({ post }) => post >= PASSED_POST),
    light(3),
    bank('rich', 3),
  ],
});

export const lessons = { 'rod-lesson': rodLesson, 'live-wire-lesson': liveWireLesson };
