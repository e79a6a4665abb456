import { createRecorder, readReplay } from '../../sim/replay';
import { startRun, stepRecorded } from '../../sim/run';
import { inNextTask } from '../../runtime/jobs';
import type { Past, Plan } from './plan';

const SLICE_TICKS = 600;

function* replayPast({ run, recorder }: Past, { beginning }: Plan): Generator<void, void> {
  if (beginning.kind === 'fresh') return;
  const { replay, ticks } = beginning.kind === 'rewound' ? beginning : { ...beginning.piece, ticks: Infinity };
  if (!replay) return;
  const reader = readReplay(replay);
  for (let input; run.ticks < ticks && (input = stepRecorded(run, reader));) {
    recorder.record(input);
    if (run.ticks % SLICE_TICKS === 0) yield;
  }
}

const emptyPast = ({ game, setup }: Plan): Past => ({ run: startRun(game, setup), recorder: createRecorder() });

/** The run at the tick where its player takes over. */
export function pastOf(plan: Plan): Past {
  if (plan.beginning.past) return plan.beginning.past;
  const past = emptyPast(plan);
  void [...replayPast(past, plan)];
  return past;
}

/** The plan with its past played, a slice at a time: all at once, a long run would freeze a slow phone. */
export async function caughtUp(plan: Plan): Promise<Plan> {
  if (plan.beginning.kind === 'fresh') return plan;
  const past = emptyPast(plan);
  for (const _ of replayPast(past, plan)) await new Promise<void>(inNextTask);
  return { ...plan, beginning: { ...plan.beginning, past } };
}
