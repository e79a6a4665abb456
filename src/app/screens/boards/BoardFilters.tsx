import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseBoardKey, type Board } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import type { Creation } from '../../../formats/rows';
import type { GameInfo, ModeProps } from '../../../games/contract';
import { hashContent } from '../../../sim/hash';
import { DIFFICULTIES, hashTuning, type Tuning } from '../../../sim/tuning';
import { DEVICES } from '../../../stage/input/controls';
import { gameTallies } from '../../../storage/boards';
import { creationsOf } from '../../../storage/creations';
import { ordinaryBoards } from '../../model/chosen-board';
import { capitalise, formatSetup } from '../../model/format';
import { usePlayers } from '../../model/players';
import { useQuery } from '../../model/query';
import { Select } from '../../ui/fields';
import { PERIODS, type BoardView } from './view';

/** A board's title, with the names of the creations behind it where they are still in the workshop. */
function describeBoard({ game, mode }: ModeProps, board: Board, creations: readonly Creation[]): string {
  const level = creations.find(({ kind, content }) => kind === 'level' && hashContent(content) === board.levelHash);
  const tuning = creations.find(
    ({ kind, content }) =>
      kind === 'tuning' && hashTuning(game.tuning, mode.id, content as Tuning) === board.tuningHash,
  );
  const revisions = board.difficulty === 'custom' ? 0 : game.tuning.presets[board.difficulty].length;
  const older = board.revision === revisions ? '' : `revision ${board.revision}`;
  const names = [
    level?.name ?? board.levelHash?.slice(0, 4),
    board.tuningHash ? (tuning?.name ?? board.tuningHash.slice(0, 4)) : older,
  ].filter(Boolean);
  return `${formatSetup(mode, board)}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
}

/** Chooses the board and narrows it. Every choice goes into the address. */
export function BoardFilters({ info, modes, view }: { info: GameInfo; modes: readonly ModeProps[]; view: BoardView }) {
  const [params, setParams] = useSearchParams();
  const players = usePlayers().all;
  const load = useCallback(
    async () => Promise.all([gameTallies(info.id), creationsOf(info.id, 'level'), creationsOf(info.id, 'tuning')]),
    [info],
  );
  const [tallies = [], levels = [], tunings = []] = useQuery(load).data ?? [];
  const { key, board } = view;
  const ordinary = ordinaryBoards(modes);
  const others = [...new Set([...tallies.map((total) => total.board), key])]
    .filter((each) => !ordinary.includes(each))
    .toSorted();
  const difficulty = board.difficulty === 'custom' ? 'normal' : board.difficulty;

  function change(changes: Record<string, string>): void {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ ...changes, after: '', skipped: '' })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }
  const filter = (label: string, name: string, any: string, options: readonly (readonly [string, string])[]) => (
    <Select
      label={label}
      value={params.get(name) ?? ''}
      options={[['', any], ...options]}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <div className="board-filters">
      {info.modes.length > 1 && (
        <Select
          label="Mode"
          value={board.mode}
          options={info.modes.map(({ id, title }) => [id, title])}
          onChange={(mode) => change({ mode, difficulty, board: '' })}
        />
      )}
      <Select
        label="Difficulty"
        value={others.includes(key) ? key : difficulty}
        options={[
          ...DIFFICULTIES.map((id) => [id, capitalise(id)] as const),
          ...others.flatMap((each) => {
            const parsed = parseBoardKey(each);
            const its = modes.find(({ mode }) => mode.id === parsed?.mode);
            return parsed && its ? [[each, describeBoard(its, parsed, [...levels, ...tunings])] as const] : [];
          }),
        ]}
        onChange={(value) =>
          change(
            others.includes(value)
              ? { board: value, mode: '', difficulty: '' }
              : { board: '', mode: board.mode, difficulty: value },
          )
        }
      />
      {filter('Show', 'show', 'All runs', [['bests', 'Each player’s best']])}
      {filter(
        'Player',
        'player',
        'Everyone',
        players.map(({ id, name }) => [id, displayName(name)]),
      )}
      {filter(
        'Period',
        'period',
        'All time',
        Object.entries(PERIODS).map(([id, { label }]) => [id, label]),
      )}
      {filter(
        'Device',
        'device',
        'Any',
        DEVICES.map((device) => [device, capitalise(device)]),
      )}
      {filter('Seeds', 'seeds', 'Any', [['fresh', 'Fresh only']])}
    </div>
  );
}
