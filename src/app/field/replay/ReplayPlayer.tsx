import { useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useStore } from 'zustand';
import type { GameProps, Mode } from '../../../games/contract';
import type { Setup } from '../../../sim/rules';
import type { Look } from '../../../runtime/art';
import { useMusic } from '../../settings/music';
import { useScreen } from '../../ui/focus';
import { IconLink } from '../../ui/Icon';
import { FieldLayout } from '../FieldLayout';
import { GameCanvas } from '../GameCanvas';
import { Hud } from '../Hud';
import { SystemButtons } from '../../settings/SystemButtons';
import { useUprightView } from '../useUpright';
import { Transport } from './Transport';
import { createViewer, type Viewer } from './viewer';
import { rich } from '../../ui/rich';
import { OfferCard } from '../OfferCard';
import { words } from './words';

interface Props extends GameProps {
  mode: Mode;
  setup: Setup;
  replay: Uint8Array;
  look: Look;
  /** Whose run it is. */
  name: string;
  back: { to: string; label: string };
  /** The address that races it. */
  race: string;
}

/** The choice that the run is waiting on, with the one that was taken. */
function ShownOffer({ game, viewer }: Pick<GameProps, 'game'> & { viewer: Viewer }) {
  const { question, held, phase } = useStore(viewer.readout.store);
  if (!question || phase === 'over') return null;
  return (
    <section className="shown-offer" aria-label={question.title}>
      <h2 className="panel">{question.title}</h2>
      {question.choices.map((choice, i) => (
        <div key={choice.id} className="offer" aria-current={i === viewer.taken()}>
          <OfferCard game={game} choice={choice} held={held ?? {}} />
          {i === viewer.taken() && <b className="chip">{words.taken()}</b>}
        </div>
      ))}
    </section>
  );
}

export function ReplayPlayer({ info, game, mode, setup, replay, look, name, back, race }: Props) {
  const [params] = useSearchParams();
  const [viewer] = useState(() => {
    const made = createViewer(info.id, game, setup, replay, look);
    made.seek(Number(params.get('tick')) || 0);
    return made;
  });
  const phase = useStore(viewer.readout.store, (figures) => figures.phase);
  const { running, jumps } = useStore(viewer.transport);
  const { upright, size, surround } = useUprightView(game, viewer);
  useScreen(words.title({ game: info.title }));
  useMusic(game, phase === 'playing');
  useEffect(() => {
    const onHide = (): void => void (document.hidden && viewer.pause());
    document.addEventListener('visibilitychange', onHide);
    return () => {
      document.removeEventListener('visibilitychange', onHide);
      viewer.pause();
    };
  }, [viewer]);
  const tools = (
    <>
      <IconLink name="back" {...back} data-back />
      <SystemButtons />
    </>
  );
  const footer = (
    <div className="replay-bar">
      <p>{rich(words.of, { name: <bdi translate="no">{name}</bdi> })}</p>
      <Transport viewer={viewer} />
      <Link className="button" to={race}>
        {words.race()}
      </Link>
    </div>
  );
  return (
    <FieldLayout
      info={info}
      game={game}
      phase={phase}
      hud={<Hud readout={viewer.readout} game={game} mode={mode} />}
      tools={tools}
      footer={footer}
      surround={surround}
      className="replay"
    >
      <GameCanvas
        size={size}
        program={viewer}
        running={running}
        revision={`${jumps} ${upright}`}
        label={words.field({ game: info.title })}
      />
      <ShownOffer game={game} viewer={viewer} />
    </FieldLayout>
  );
}
