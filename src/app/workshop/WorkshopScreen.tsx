import { useSearchParams } from 'react-router-dom';
import type { Game } from '../../games/contract';
import { StillScenesButton } from '../canvas/scenes';
import { paths } from '../paths';
import { Link } from '../shell/Link';
import { useLoaded } from '../shell/loading';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';
import { LevelBench } from './LevelBench';
import { TuningBench } from './TuningBench';

function Levels({ load, ...props }: GameProps & { load: NonNullable<Game['loadEditor']> }) {
  const editor = useLoaded(load)?.editor;
  return editor ? <LevelBench {...props} editor={editor} /> : null;
}

export function WorkshopScreen({ card, game }: GameProps) {
  const editing = useSearchParams()[0].get('tab') === 'levels' ? game.loadEditor : undefined;
  const tab = (label: string, id: string | undefined, current: boolean) => (
    <Link
      className={current ? 'button' : 'button quiet'}
      to={paths.workshop(card.id, { tab: id })}
      aria-current={current && 'page'}
      replace
    >
      {label}
    </Link>
  );
  return (
    <Page
      title="Workshop"
      card={card}
      game={game}
      back={{ to: paths.menu(card.id), label: 'Menu' }}
      tools={<StillScenesButton />}
      className="top"
    >
      <section className="panel stack roomy">
        <header className="panel-head">
          <h1>Workshop</h1>
          {game.loadEditor && (
            <nav className="row" aria-label="Workshop">
              {tab('Difficulty', undefined, !editing)}
              {tab('Level editor', 'levels', Boolean(editing))}
            </nav>
          )}
        </header>
        {editing ? <Levels card={card} game={game} load={editing} /> : <TuningBench card={card} game={game} />}
      </section>
    </Page>
  );
}
