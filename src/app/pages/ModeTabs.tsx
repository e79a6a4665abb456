import { findMode } from '../../games/catalog';
import type { GameInfo, Mode } from '../../games/contract';
import { Tabs } from '../ui/Tabs';
import { words } from './words';

interface Props {
  info: GameInfo;
  mode: Mode;
  /** The row that the screen opens with focus on. */
  focus?: 'mode' | 'member';
  onChange: (mode: Mode) => void;
}

/** A game's modes, with each group as one tab that opens into a row of numbers. */
export function ModeTabs({ info, mode, focus, onChange }: Props) {
  const { modes } = info;
  const tabs = modes.filter((each, i) => each.kind !== 'level' || modes[i - 1]?.kind !== 'level');
  const members = modes.filter(({ kind }) => kind === 'level' && mode.kind === 'level');
  const choose = (id: string): void => onChange(findMode(info, id) ?? mode);
  if (modes.length < 2) return null;
  return (
    <>
      <Tabs
        legend={words.mode()}
        options={tabs.map((each) => ({ id: each.id, label: each.kind === 'level' ? each.group() : each.title() }))}
        primary={focus === 'mode'}
        value={(members[0] ?? mode).id}
        onChange={choose}
      />
      {mode.kind === 'level' && (
        <Tabs
          legend={mode.group()}
          options={members.map(({ id, title }, i) => ({ id, label: String(i + 1), name: title() }))}
          value={mode.id}
          primary={focus === 'member'}
          onChange={choose}
        />
      )}
    </>
  );
}
