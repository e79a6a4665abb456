import { useCallback } from 'react';
import type { GameProps } from '../../../games/contract';
import type { Setup } from '../../../sim/rules';
import type { Trial } from '../../../sim/trial';
import { currentPreset, DIFFICULTIES, labelTuning } from '../../../sim/tuning';
import { formatClock, formatDifficulty, messageOf } from '../../base/format';
import { withSimulator } from '../../runs/simulator/client';
import { useTask } from '../../base/task';
import { JUDGES, verdictOf } from './verdict';
import { words } from './words';

const SEEDS = 10;

type Props = GameProps & { setup: Omit<Setup, 'seed'> };

const tryOut = (game: string, setup: Props['setup'], signal: AbortSignal): Promise<Trial[]> =>
  withSimulator((simulator) => Promise.all(JUDGES.map((bot) => simulator.trial(game, setup, bot, SEEDS))), signal);

/** Has bots play a tuning and the presets, and says where it falls among them. */
export function BotTrial({ info, game, setup }: Props) {
  const { mode, tuning } = setup;
  const { difficulty } = labelTuning(game.tuning, mode, tuning);
  const isCustom = difficulty === 'custom';
  const tryPresets = useCallback(
    async (signal: AbortSignal) => {
      const trials: Trial[][] = [];
      for (const preset of isCustom ? DIFFICULTIES : [])
        trials.push(await tryOut(info.id, { mode, tuning: currentPreset(game.tuning, preset) }, signal));
      return trials;
    },
    [info, game, mode, isCustom],
  );
  const presets = useTask(tryPresets);
  const own = useTask(
    useCallback(
      async (signal: AbortSignal) => (isCustom ? tryOut(info.id, setup, signal) : []),
      [info, setup, isCustom],
    ),
  );
  const error = presets.error ?? own.error;
  if (!isCustom)
    return (
      <p className="message" role="status">
        <strong>{words.trial.preset({ difficulty: formatDifficulty({ difficulty }) })}</strong>{' '}
        <span>{game.words.presets[difficulty]()}</span>
      </p>
    );
  // The keys give each sentence an element of its own, which a browser's translator needs.
  if (error)
    return (
      <p key="failed" role="alert">
        {words.trial.failed({ error: messageOf(error) })}
      </p>
    );
  const novice = own.value?.[0];
  if (!presets.value || !own.value || !novice)
    return (
      <p key="trying" className="message">
        {words.trial.trying()}
      </p>
    );
  return (
    <p className="message" role="status">
      <strong>{verdictOf(own.value, presets.value)}</strong>{' '}
      <span>
        {novice.winShare > 0
          ? words.trial.won({ games: SEEDS, won: Math.round(novice.winShare * SEEDS) })
          : words.trial.lasted({ games: SEEDS, time: formatClock(novice.ticks) })}
      </span>
    </p>
  );
}
