import { useCallback, useEffect, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { ALL_STARS, starsAmong, type Won } from '../../../trail/progress';
import { WALK } from '../../../trail/walk';
import { GameCanvas } from '../../field/GameCanvas';
import { StillScenesButton, useScenesMove } from '../../field/scenes';
import { Page } from '../../pages/Page';
import { speaker, useMusic } from '../../settings/music';
import { words as trailWords } from '../../trail/words';
import { shapeOf } from '../../ui/shape';
import { createClip, type Moment } from './clip';
import { createFireworks } from './fireworks';
import { GameMark } from './GameMark';
import { loadMoments } from './moments';
import { words } from './pier.words';
import { Scenery } from './Scenery';
import { lighthouse } from './scenery/rides';
import { themeOf } from './themes';
import { Sky } from './Sky';
import { Tally } from './Stretch';
import { soundtrack } from './tune';

/** The whole pier seen from the sea, with the lighthouse in the middle. */
const SKYLINE = [2, 0, 1, 6, -1, 5, 3, 4].map((stretch, i) => ({
  piece: stretch < 0 ? lighthouse : themeOf(stretch).ride,
  x: (i - 3.5) * 270,
}));

function Fireworks() {
  const moving = useScenesMove();
  const [size] = useState({ width: 600, height: Math.round((600 * innerHeight) / innerWidth) });
  const program = useMemo(() => createFireworks(size, speaker()?.playEffect), [size]);
  return (
    <div className="fireworks">
      <GameCanvas size={size} program={program} running={moving} transparent />
    </div>
  );
}

function Clip({ moment, onEnd }: { moment: Moment; onEnd: () => void }) {
  const moving = useScenesMove();
  const program = useMemo(() => createClip(moment, moving, onEnd), [moment, moving, onEnd]);
  const { field } = moment.game;
  return (
    <div className="ending-clip" style={shapeOf(field)}>
      <GameCanvas
        size={field}
        program={program}
        running={moving}
        label={words.ending.moment({ game: moment.info.title })}
      />
    </div>
  );
}

/** Fireworks at the pier's head, over the player's best moment in each game. */
export function Ending({ playerId, won }: { playerId: string; won: Won }) {
  const [moments, setMoments] = useState<readonly Moment[]>([]);
  const [turn, setTurn] = useState(0);
  const onEnd = useCallback(() => setTurn((last) => last + 1), []);
  const moving = useScenesMove();
  useMusic({ sound: { soundtrack } });
  useEffect(() => {
    void loadMoments(playerId).then(setMoments);
  }, [playerId]);
  const shown = moments[turn % moments.length];
  const stars = starsAmong(won, WALK);
  return (
    <Page
      title={words.ending.title()}
      back={{ to: '/trail', label: trailWords.trail() }}
      className="ending"
      tools={<StillScenesButton />}
    >
      <div className={moving ? 'pier-view moving' : 'pier-view'} aria-hidden>
        <Sky />
        <div className="skyline">
          {SKYLINE.map((each) => (
            <Scenery key={each.x} {...each} y={0} lit />
          ))}
        </div>
      </div>
      <Fireworks />
      <h1>{words.ending.title()}</h1>
      <div className="ending-stage">{shown && <Clip key={turn} moment={shown} onEnd={onEnd} />}</div>
      <div className="ending-games">
        {moments.map((moment, i) => (
          <button
            key={moment.info.id}
            className="token"
            data-game={moment.info.id}
            aria-label={words.ending.moment({ game: moment.info.title })}
            aria-pressed={moment === shown}
            onClick={() => setTurn(i)}
          >
            <GameMark game={moment.info.id} />
          </button>
        ))}
      </div>
      <div className="row ending-onward">
        <Tally stars={stars} all={ALL_STARS} />
        <Link className="button" to="/trail" data-primary>
          {words.ending.hunt({ left: ALL_STARS - stars })}
        </Link>
      </div>
    </Page>
  );
}
