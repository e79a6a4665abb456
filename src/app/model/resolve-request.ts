import { findMode } from '../../games/catalog';
import { setupProblem } from '../../games/logic';
import { BOT_LEVELS } from '../../sim/bots';
import type { Setup } from '../../sim/rules';
import { currentPreset, type Tuning } from '../../sim/tuning';
import { loadCreation } from '../../storage/creations';
import { unclaimedRuns } from '../../storage/journal';
import { setupOf, type RunRecord } from '../../formats/rows';
import { openCheckedChallenge } from './challenge-check';
import { dailySetup, isDay, localDay } from '../../formats/days';
import { capitalise } from './format';
import { withSimulator } from './simulator/client';
import { findRun } from './runs';
import { choicesOf } from './choices';
import { nameOf, usePlayers } from './players';
import { readDraft } from '../../storage/drafts';
import { PlanError, type Extra, type Plan } from './play-request';

// The parts of a play address that need storage or a worker. Each takes the plan so far, and gives the next.

type Step = (plan: Plan, value: string, params: URLSearchParams) => Plan | Promise<Plan>;

const withSetup = (plan: Plan, change: Partial<Setup>): Plan => ({ ...plan, setup: { ...plan.setup, ...change } });

/** A day's board takes runs only on that day; its seed can be played on any. */
const ifToday = (day: string | null | undefined): string | null => (day === localDay() ? day : null);

async function runFor({ info }: Plan, id: string): Promise<RunRecord> {
  const run = await findRun(id);
  if (run?.row.game !== info.id) throw new PlanError('No such run', `This browser has no such run of ${info.title}.`);
  if (run.row.levelHash && run.level === undefined)
    throw new PlanError('No such level', 'That run was saved without its level.');
  return run;
}

/** In the order in which they apply. */
const STEPS: Record<Extra, Step> = {
  async custom(plan, id, params) {
    const creation =
      id === 'draft' ? { kind: 'tuning', content: readDraft(plan.info.id, 'tuning')?.content } : await loadCreation(id);
    if (creation?.kind === 'tuning' && creation.content) return withSetup(plan, { tuning: creation.content as Tuning });
    // One that was chosen in the options and has since been deleted gives way to the preset.
    if (!params.has('custom')) return plan;
    throw new PlanError('No such difficulty', 'That custom difficulty is not in this browser’s workshop.');
  },
  async level(plan, id) {
    const level = (id === 'draft' ? readDraft(plan.info.id, 'level') : await loadCreation(id))?.content;
    const mode = (await plan.game.loadEditor?.())?.editor.mode;
    if (level === undefined || !mode)
      throw new PlanError('No such level', 'That level is not in this browser’s workshop.');
    return withSetup(plan, { mode, level });
  },
  async like(plan, id, params) {
    const { mode, tuning, level } = setupOf(await runFor(plan, id));
    return withSetup(plan, { mode, level, ...(!params.has('difficulty') && { tuning }) });
  },
  daily(plan, value) {
    const day = value === 'today' ? localDay() : value;
    if (!isDay(day)) throw new PlanError('No such day', `“${day}” is not a date. Write it as YYYY-MM-DD.`);
    const setup = { ...dailySetup(plan.info, day), tuning: currentPreset(plan.game.tuning, 'normal') };
    return { ...plan, setup, seedChosen: true, daily: ifToday(day) };
  },
  async rival(plan, id) {
    const run = await runFor(plan, id);
    const { outcome, score, ticks, daily, look } = run.row;
    const result = { kind: 'run' as const, name: nameOf(usePlayers.getState(), run.row), outcome, score, ticks };
    return {
      ...plan,
      setup: setupOf(run),
      seedChosen: true,
      daily: ifToday(daily),
      rival: { result, replay: run.replay, look },
    };
  },
  async challenge(plan, code) {
    const { info, setup, name, run, replay } = await openCheckedChallenge(code);
    if (info.id !== plan.info.id)
      throw new PlanError('Another game’s challenge', `That challenge is for ${info.title}.`);
    if (!run) return withSetup(plan, { ...setup, seed: plan.setup.seed });
    const result = { kind: 'link' as const, name, outcome: run.outcome, score: run.score, ticks: run.ticks };
    // A link cannot bring its own seed on to the day's board.
    const today = dailySetup(info, localDay());
    const daily = setup.seed === today.seed && setup.mode === today.mode ? ifToday(run.daily) : null;
    return { ...plan, setup, seedChosen: true, daily, rival: { result, replay, look: run.look } };
  },
  async bot(plan, value) {
    const level = BOT_LEVELS.find((each) => each === value);
    if (!level)
      throw new PlanError('No such bot', `There is no bot called “${value}”. Choose novice, casual or expert.`);
    const { result, replay } = await withSimulator((simulator) => simulator.playBot(plan.info.id, plan.setup, level));
    const { outcome, score, ticks } = result;
    return {
      ...plan,
      seedChosen: true,
      rival: { result: { kind: 'bot', name: `${capitalise(level)} bot`, outcome, score, ticks }, replay },
    };
  },
  async resume(plan, id) {
    const resume = (await unclaimedRuns()).find(
      ({ row, stage }) => row.id === id && row.game === plan.info.id && stage !== 'ended',
    );
    // Once it has been settled, the rest of the address starts a new run like it.
    if (!resume?.replay) return plan;
    const { seedChosen, speed, daily, playerId, playerName, look, rival } = resume.row;
    const player = { id: playerId, name: playerName };
    return {
      ...plan,
      setup: setupOf(resume),
      seedChosen,
      speed,
      daily,
      player,
      look,
      rival: rival ? { result: rival } : undefined,
      resume,
    };
  },
};

export async function completePlan(first: Plan, params: URLSearchParams): Promise<Plan> {
  const { info, game } = first;
  const chosen = params.has('difficulty') ? undefined : choicesOf(usePlayers.getState().current, info).custom;
  let plan = first;
  for (const [name, step] of Object.entries(STEPS)) {
    const value = params.get(name) ?? (name === 'custom' ? chosen : undefined);
    if (value) plan = await step(plan, value, params);
  }
  const mode = findMode(info, plan.setup.mode);
  const problem = mode ? setupProblem(game, plan.setup) : `${info.title} has no such mode.`;
  if (!mode || problem) throw new PlanError('That cannot be played', problem ?? '');
  return { ...plan, mode };
}
