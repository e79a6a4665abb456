import { useState } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { namedBadges } from '../../../games/naming';
import { useModes } from '../../base/loading';
import type { Progress } from '../../runs/progress';
import { Plate } from '../../players/Plate';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

/** A game's badges: those earned, and the rest on request. */
function Shelf({ info, progress }: { info: GameInfo; progress: Progress }) {
  const [open, setOpen] = useState(false);
  const all = [...new Set(useModes(info)?.map(({ game }) => game))].flatMap(namedBadges);
  const earned = all.filter(({ id }) => progress.badges.has(`${info.id}/${id}`));
  const left = all.filter((badge) => !earned.includes(badge));
  return (
    <section className="badge-shelf" aria-label={info.title}>
      <Plate info={info} />
      {left.length > 0 && (
        <button className="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
          {words.badges.left({ count: left.length })}
        </button>
      )}
      <ul>
        {(open ? [...earned, ...left] : earned).map(({ id, title, task }, i) => (
          <li key={id} className={i < earned.length ? 'badge earned' : 'badge'}>
            <i
              className="medal"
              data-game={info.id}
              role="img"
              aria-label={i < earned.length ? words.badges.earned() : words.badges.unearned()}
            />
            <strong>{title}</strong>
            <small>{task}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Badges({ name, progress }: { name: string; progress: Progress }) {
  return (
    <>
      <h2>{rich(words.badges.title, { name: <Name>{name}</Name>, count: progress.badges.size })}</h2>
      <small>{words.badges.about()}</small>
      <div className="badge-shelves">
        {catalog.map((info) => (
          <Shelf key={info.id} info={info} progress={progress} />
        ))}
      </div>
    </>
  );
}
