import { useEffect, useState } from 'react';
import { words } from './words';

const COUNT_FROM = 3;

export function Countdown({
  onDone,
  onCancel,
  stepMs = 400,
}: {
  onDone: () => void;
  onCancel: () => void;
  stepMs?: number;
}) {
  const [count, setCount] = useState(COUNT_FROM);
  useEffect(() => {
    const timer = setTimeout(() => (count > 1 ? setCount(count - 1) : onDone()), stepMs);
    const stop = new AbortController();
    for (const type of ['blur', 'gamepaddisconnected']) addEventListener(type, onCancel, { signal: stop.signal });
    document.addEventListener('visibilitychange', onCancel, { signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [count, onDone, onCancel, stepMs]);
  return (
    <div className="countdown game-title" role="timer">
      <span key={count}>{count}</span>
      {/* Escape, P and Start press this, and so pause again. */}
      <button hidden data-pause onClick={onCancel} aria-label={words.pause()} />
    </div>
  );
}
