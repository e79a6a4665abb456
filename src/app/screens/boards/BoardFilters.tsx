import { useCallback, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseBoardKey, presetBoard } from '../../../formats/board-key';
import { signatureOf } from '../../../formats/roster';
import type { ModeProps } from '../../../games/contract';
import { DEVICES } from '../../../runtime/input/controls';
import { gameTallies } from '../../../storage/boards';
import { allFriends } from '../../../storage/friends';
import { nameBoard, useCreations } from '../../boards/board-name';
import { ordinaryBoards } from '../../boards/chosen-board';
import { presetOptions } from '../../base/format';
import { usePlayers } from '../../players/players';
import { useQuery } from '../../base/query';
import { Select } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Tabs } from '../../ui/Tabs';
import { ModeTabs } from '../../pages/ModeTabs';
import { PERIODS, type BoardView } from './view';
import { taggedName } from '../../players/Who';
import { words as common } from '../../base/words';
import { words } from './words';

const FILTERS = ['show', 'player', 'period', 'device', 'seeds', 'who', 'assists'];

/** Chooses the board and narrows it. Every choice goes into the address. */
export function BoardFilters({ modes, view }: { modes: readonly ModeProps[]; view: BoardView }) {
  const { info, game, mode, key, board } = view;
  const [params, setParams] = useSearchParams();
  const players = usePlayers().all;
  const { data: friends = [] } = useQuery(allFriends);
  const { data: tallies = [] } = useQuery(useCallback(() => gameTallies(info.id), [info]));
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
  const { show, who, period, seeds, assists, any, everyone } = words.filters;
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
        {mode.kind !== 'stop' && <ModeTabs info={info} mode={mode} onChange={({ id }) => toOrdinary({ mode: id })} />}
        <Tabs
          legend={words.filters.difficulty()}
          options={presetOptions()}
          value={isOrdinary ? difficulty : undefined}
          onChange={(id) => toOrdinary({ difficulty: id })}
        />
        <button
          className="chip"
          aria-label={words.filters.button()}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="settings" /> {inUse > 0 && <span>{inUse}</span>}
        </button>
      </div>
      {open && (
        <div className="board-filters">
          {others.length > 0 && (
            <Select
              label={words.filters.boards()}
              value={isOrdinary ? '' : key}
              options={[['', words.filters.none()], ...others]}
              onChange={(value) => (value ? change({ board: value, mode: '', difficulty: '' }) : toOrdinary({}))}
            />
          )}
          {filter(show.label(), 'show', show.all(), [['bests', show.bests()]])}
          {filter(
            words.heads.player(),
            'player',
            everyone(),
            [...players, ...friends].map((each) => [each.id, taggedName(signatureOf(each))]),
          )}
          {filter(
            who.label(),
            'who',
            everyone(),
            (['here', 'friends'] as const).map((id) => [id, who[id]()]),
          )}
          {filter(
            period.label(),
            'period',
            period.all(),
            PERIODS.map((id) => [id, period[id]()]),
          )}
          {filter(
            words.heads.device(),
            'device',
            any(),
            DEVICES.map((id) => [id, common.devices[id]()]),
          )}
          {filter(seeds.label(), 'seeds', any(), [['fresh', seeds.fresh()]])}
          {filter(
            assists.label(),
            'assists',
            any(),
            (['without', 'with'] as const).map((id) => [id, assists[id]()]),
          )}
        </div>
      )}
    </>
  );
}
