import { useEffect, useRef, useState } from 'react';
import { useActivity } from '../../model/activity';
import type { MatchConfig } from '../../model/match-config';
import { ControlsList } from '../../widgets/ControlsList';
import type { Match } from './match';
import { describeMatch } from './ReadyPrompt';

const COUNT_FROM = 3;
const COUNT_MS = 400;

function Countdown({ onDone, onCancel }: { onDone: () => void; onCancel: () => void }) {
  const [count, setCount] = useState(COUNT_FROM);
  useEffect(() => {
    const timer = setTimeout(() => (count > 1 ? setCount(count - 1) : onDone()), COUNT_MS);
    const stop = new AbortController();
    addEventListener('blur', onCancel, { signal: stop.signal });
    document.addEventListener('visibilitychange', onCancel, { signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [count, onDone, onCancel]);
  return (
    <div className="countdown game-title" role="timer" data-takes-pad>
      <span key={count}>{count}</span>
      {/* Escape, P and Start press this, and so pause again. */}
      <button hidden data-pause onClick={onCancel} aria-label="Stay paused" />
    </div>
  );
}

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
          <button className="button quiet" data-restart onClick={onRestart}>
            Restart
          </button>
          <button className="button quiet" onClick={() => match.quit()}>
            Quit
          </button>
        </div>
        <ControlsList game={config.info.id} controls={config.game.controls(config.mode.id)} device={device} brief />
      </section>
    </div>
  );
}
