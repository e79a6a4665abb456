import { Link, useSearchParams } from 'react-router-dom';
import type { GameProps, ModeProps, Workshop } from '../../../games/contract';
import { draftOwner } from '../../boards/chosen-board';
import { useGame, useLoaded } from '../../base/loading';
import { paths } from '../../pages/paths';
import { Page } from '../../pages/Page';
import { StillScenesButton } from '../../field/scenes';
import { LevelEditorPanel } from './LevelEditorPanel';
import { TuningEditorPanel } from './TuningEditorPanel';
import { words } from './words';

function Levels({ load, ...props }: GameProps & { load: NonNullable<Workshop['loadEditor']> }) {
  const editor = useLoaded(load)?.editor;
  return editor ? <LevelEditorPanel {...props} editor={editor} /> : null;
}

export function WorkshopScreen({ info, game, mode }: ModeProps) {
  const original = useGame(info);
  const editing = useSearchParams()[0].get('tab') === 'levels' ? original?.workshop?.loadEditor : undefined;
  const tab = (label: string, id: string | undefined, current: boolean) => (
    <Link
      className={current ? 'button' : 'button quiet'}
      to={paths.workshop(info.id, { tab: id })}
      aria-current={current && 'page'}
      replace
    >
      {label}
    </Link>
  );
  return (
    <Page
      title={words.title()}
      info={info}
      game={game}
      back={{ to: paths.menu(info.id), label: words.menu() }}
      tools={<StillScenesButton />}
      className="top"
    >
      <section className="panel stack roomy">
        <header className="panel-head">
          <h1>{words.title()}</h1>
          {original?.workshop?.loadEditor && (
            <div role="group" className="row" aria-label={words.title()}>
              {tab(words.tabs.tuning(), undefined, !editing)}
              {tab(words.tabs.level(), 'levels', Boolean(editing))}
            </div>
          )}
        </header>
        {editing && original ? (
          <Levels info={info} game={original} load={editing} />
        ) : (
          <TuningEditorPanel key={draftOwner(info.id, mode)} info={info} game={game} mode={mode} />
        )}
      </section>
    </Page>
  );
}
