import type { ReactNode } from 'react';
import { namesakesAmong } from '../../formats/joining';
import { findPlayer } from '../../formats/roster';
import type { Player } from '../../formats/rows';
import { allTallies } from '../../storage/boards';
import type { Change } from '../../storage/database';
import { allPlayers, settleNamesakes } from '../../storage/players';
import { importStep, lastImport, revert } from '../../storage/undo';
import { useAction } from '../base/action';
import { useQuery } from '../base/query';
import { Name } from '../players/Who';
import { progressOf } from '../runs/progress';
import { Message } from '../ui/Message';
import { rich } from '../ui/rich';
import { Undoable } from '../ui/Undoable';
import { words } from './words';

async function loadQuestion() {
  const [[pair], last, tallies] = await Promise.all([allPlayers().then(namesakesAmong), lastImport(), allTallies()]);
  if (!pair) return undefined;
  const isNew = ({ id }: Player): boolean => last?.newcomers.includes(id) ?? false;
  const [first, newcomer] = isNew(pair[0]) && !isNew(pair[1]) ? [pair[1], pair[0]] : pair;
  const runs = { first: progressOf(tallies, first.id).runs, second: progressOf(tallies, newcomer.id).runs };
  return { first, newcomer, runs, of: isNew(newcomer) ? last : undefined };
}

/** Asks whether two players of one name are one person. Until it is answered they stay two. */
export function Namesakes() {
  const { data: question } = useQuery(loadQuestion);
  const { said, act } = useAction();

  async function answer(areOne: boolean): Promise<ReactNode> {
    if (!question) return undefined;
    const { first, newcomer, of } = question;
    const log: Change[] = [];
    const settle = () => settleNamesakes(log, first, newcomer, areOne);
    // The answer about somebody whom an import brought is a part of that import, and is undone with it.
    const players = await (of
      ? importStep(of, (steps) => settle().finally(() => log.forEach((each) => steps.push(each))))
      : settle());
    const name = <Name>{findPlayer(players, newcomer.id)?.name ?? ''}</Name>;
    return (
      <Undoable onUndo={() => act(() => revert(log).then(words.namesakes.undone))}>
        {rich(words.namesakes[areOne ? 'joined' : 'parted'], { name })}
      </Undoable>
    );
  }

  return (
    <>
      {question && (
        <div className="card stack tight" key={question.newcomer.id}>
          <h2>{rich(words.namesakes.question, { name: <Name>{question.first.name}</Name> })}</h2>
          <p>{words.namesakes.runs(question.runs)}</p>
          <div className="row fill">
            {[true, false].map((areOne) => (
              // The second click of a double one would answer the next question.
              <button
                key={String(areOne)}
                className="button"
                onClick={({ detail }) => detail < 2 && act(() => answer(areOne))}
              >
                {words.namesakes[areOne ? 'same' : 'different']()}
              </button>
            ))}
          </div>
        </div>
      )}
      <Message said={said} />
    </>
  );
}
