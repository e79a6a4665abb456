import { useCallback, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseBoardKey, presetBoard } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import type { ModeProps } from '../../../games/contract';
import { DEVICES } from '../../../stage/input/controls';
import { gameTallies } from '../../../storage/boards';
import type { Tally } from '../../../storage/database';
import { nameBoard, useCreations } from '../../boards/board-name';
import { ordinaryBoards } from '../../boards/chosen-board';
import { capitalise, DIFFICULTY_OPTIONS } from '../../base/format';
import { usePlayers } from '../../players/players';
import { useQuery } from '../../base/query';
import { Select } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Tabs } from '../../ui/Tabs';
import { ModeTabs } from '../../pages/ModeTabs';
import { PERIODS, type BoardView } from './view';

const FILTERS = ['show', 'player', 'period', 'device', 'seeds', 'who', 'assists'];

function useTallies(game: string): Tally[] {
  const query = useCallback(() => gameTallies(game), [game]);
  const { data = [] } = useQuery(query);
  return data;
}

/** Chooses the board and narrows it. Every choice goes into the address. */
export function BoardFilters({ modes, view }: { modes: readonly ModeProps[]; view: BoardView }) {
  const { info, game, mode, key, board } = view;
  const [params, setParams] = useSearchParams();
  const players = usePlayers().all;
  const tallies = useTallies(info.id);
  const creations = useCreations(info.id);
  const ordinary = ordinaryBoards(modes);
  const others = [...new Set([...tallies.map((total) => total.board), key])].toSorted().flatMap((each) => {
    const parsed = parseBoardKey(each);
    const its = modes.find((other) => other.mode.id === parsed?.mode);
    return parsed && its && !ordinary.includes(each)
      ? [[each, nameBoard(its.game, its.mode, parsed, creations)] as const]
      : [];
  });
  const difficulty = board.difficulty === 'custom' ? 'normal' : board.difficulty;
  const isOrdinary = key === presetBoard(info.id, game, mode.id, difficulty);
  const inUse = FILTERS.filter((name) => params.get(name)).length;
  const [open, setOpen] = useState(false);

  function change(changes: Record<string, string>): void {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ ...changes, after: '' })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }
  const toOrdinary = (changes: Record<string, string>): void =>
    change({ board: '', mode: mode.id, difficulty, ...changes });
  const filter = (label: string, name: string, any: string, options: readonly (readonly [string, string])[]) => (
    <Select
      label={label}
      value={params.get(name) ?? ''}
      options={[['', any], ...options]}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <>
      <div className="board-tabs">
        <ModeTabs info={info} mode={mode} onChange={({ id }) => toOrdinary({ mode: id })} />
        <Tabs
          legend="Difficulty"
          options={DIFFICULTY_OPTIONS}
          value={isOrdinary ? difficulty : undefined}
          onChange={(id) => toOrdinary({ difficulty: id })}
        />
        <button className="chip" aria-label="Filters" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="settings" /> {inUse > 0 && inUse}
        </button>
      </div>
      {open && (
        <div className="board-filters">
          {others.length > 0 && (
            <Select
              label="Other boards"
              value={isOrdinary ? '' : key}
              options={[['', 'None'], ...others]}
              onChange={(value) => (value ? change({ board: value, mode: '', difficulty: '' }) : toOrdinary({}))}
            />
          )}
          {filter('Show', 'show', 'All runs', [['bests', 'Each player’s best']])}
          {filter(
            'Player',
            'player',
            'Everyone',
            players.map(({ id, name }) => [id, displayName(name)]),
          )}
          {filter('Who', 'who', 'Everyone', [
            ['here', 'Players here'],
            ['friends', 'Friends'],
          ])}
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
          {filter('Games', 'seeds', 'Any', [['fresh', 'Newly dealt only']])}
          {filter('Assists', 'assists', 'Any', [
            ['without', 'Without'],
            ['with', 'With'],
          ])}
        </div>
      )}
    </>
  );
}
