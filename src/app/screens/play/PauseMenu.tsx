import { useEffect, useRef, useState } from 'react';
import { useActivity } from '../../base/activity';
import type { MatchConfig } from '../../play/match-config';
import { ControlsList } from '../../settings/ControlsList';
import { Countdown } from './Countdown';
import type { Match } from './match';
import { describeMatch } from './ReadyPrompt';

export function PauseMenu({ config, match, onRestart }: { config: MatchConfig; match: Match; onRestart: () => void }) {
  const [resuming, setResuming] = useState(false);
  const device = useActivity((activity) => activity.device);
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!resuming) resume.current?.focus();
  }, [resuming]);
  if (resuming) return <Countdown onDone={() => match.resume()} onCancel={() => setResuming(false)} />;
  return (
    <div className="veil">
      <section className="panel stack pause" aria-labelledby="paused">
        <h2 id="paused">{config.resume ? 'Paused where you left it' : 'Paused'}</h2>
        <small>{describeMatch(config)}</small>
        <button ref={resume} className="button large" data-primary data-pause onClick={() => setResuming(true)}>
          Resume
        </button>
        <div className="row even">
          {!config.turn && (
            <button className="button quiet" data-restart onClick={onRestart}>
              Restart
            </button>
          )}
          <button className="button quiet" onClick={() => match.quit()}>
            Quit
          </button>
        </div>
        <ControlsList game={config.info.id} controls={config.game.controls(config.mode.id)} device={device} brief />
      </section>
    </div>
  );
}
