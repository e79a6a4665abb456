import { useState, type ReactNode } from 'react';
import { revised } from '../../formats/roster';
import type { Player } from '../../formats/rows';
import { catalog } from '../../games/catalog';
import type { Difficulty } from '../../sim/tuning';
import { choicesOf } from './choices';
import { presetOptions, formatDifficulty, formatList } from '../base/format';
import { putPlayer } from './players';
import { Message } from '../ui/Message';
import { Tabs } from '../ui/Tabs';
import { Undoable } from '../ui/Undoable';
import { words } from './words';

interface Props {
  player: Player;
  legend?: string;
  /** Says nothing of what the choice means, nor of the games that differ. */
  terse?: boolean;
  pictureOf?: (difficulty: Difficulty) => ReactNode;
}

/** One difficulty for all of a player's games. Choosing it clears those that they chose game by game. */
export function ArcadeDifficulty({ player, legend = words.difficulty.legend(), terse, pictureOf }: Props) {
  const [before, setBefore] = useState<Player>();
  const own = player.difficulty ?? 'normal';
  const differing = catalog.filter((info) => {
    const { difficulty, custom } = choicesOf(player, info);
    return custom !== undefined || difficulty !== own;
  });
  function set(difficulty: Difficulty | undefined, from: Player['games']): void {
    const games = Object.entries(player.games).map(
      ([id, choices]) => [id, { ...choices, difficulty: from[id]?.difficulty, custom: from[id]?.custom }] as const,
    );
    putPlayer(revised(player, { difficulty, games: Object.fromEntries(games) }));
  }
  function choose(difficulty: Difficulty): void {
    if (differing.length > 0) setBefore(player);
    set(difficulty, {});
  }
  function undo({ difficulty, games }: Player): void {
    setBefore(undefined);
    set(difficulty, games);
  }
  return (
    <div className="stack tight">
      <Tabs
        legend={legend}
        options={presetOptions().map((option) => ({ ...option, picture: pictureOf?.(option.id) }))}
        terse={terse}
        value={differing.length > 0 && !terse ? undefined : own}
        onChange={choose}
      />
      {!terse && (
        <small>
          {differing.length > 0
            ? words.difficulty.except({
                difficulty: formatDifficulty({ difficulty: own }),
                games: formatList(differing.map(({ title }) => title)),
              })
            : words.difficulty[own]()}
        </small>
      )}
      <Message
        said={before && { text: <Undoable onUndo={() => undo(before)}>{words.difficulty.cleared()}</Undoable> }}
      />
    </div>
  );
}
