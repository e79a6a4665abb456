import { badgesOf } from '../../../games/logic';
import { noteLastRun } from '../../../storage/last-run';
import type { Plan } from '../../play/plan';
import { keepRun } from '../../runs/saving';
import { startJournal, type Journal } from './journalling';
import type { Match } from './match';

/**
 * Stores a match's run: in the journal while it is played, and for good once it is over. If the signal aborts before
 * that, the run waits to be resumed. `address` is where it is played, so that a reload in its ending finds its result.
 */
export function keepMatch(match: Match, { game, beginning }: Plan, address: string, signal: AbortSignal): void {
  const { recording, run } = match;
  const isResumed = beginning.kind === 'resumed';
  let journal: Journal | undefined = isResumed ? startJournal(recording, beginning.piece.from) : undefined;
  let isSaved = false;

  function save(crash?: string): void {
    const record = recording.record();
    const last = journal?.stop();
    const badges = badgesOf(game, record.row);
    // A replay cannot be trusted to reach the score of a game that threw.
    if (crash) keepRun({ ...record, badges, replay: undefined, row: { ...record.row, check: 'unchecked' } }, { crash });
    else keepRun({ ...record, badges }, { state: run.state }, last);
    isSaved = true;
  }

  const unsubscribe = match.readout.store.subscribe(({ phase }, before) => {
    if (phase === before.phase) return;
    if (phase === 'playing') journal ??= startJournal(recording, 0);
    if (phase === 'paused') journal?.note();
    const end = match.end();
    if (!end) return;
    // A resumed run is kept whatever its score, since its address may be all that names its level.
    if (end.by === 'skip') return journal?.discard();
    if (end.by === 'restart' && run.state.score === 0 && !isResumed) return journal?.discard();
    save(end.by === 'fault' ? end.message : undefined);
    noteLastRun(recording.id, address);
  });

  signal.addEventListener('abort', () => {
    unsubscribe();
    if (isSaved) noteLastRun(recording.id);
    else if (!match.end())
      // Where it cannot wait, its score at least is held, and shown as not saved.
      void journal?.suspend().then(
        async () => (await import('../../runs/recovery')).recoverRuns(),
        () => save(),
      );
  });
}
