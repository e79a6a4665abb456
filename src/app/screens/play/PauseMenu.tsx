import type { ReactNode } from 'react';
import { words } from './words';

const focus = (button: HTMLButtonElement | null): void => button?.focus();

interface Props {
  title: string;
  note: ReactNode;
  onResume: () => void;
  onRestart?: () => void;
  onQuit: () => void;
  children?: ReactNode;
}

export function PauseMenu({ title, note, onResume, onRestart, onQuit, children }: Props) {
  return (
    <div className="veil">
      <section className="panel stack pause" aria-labelledby="paused">
        <h2 id="paused">{title}</h2>
        {note}
        <button ref={focus} className="button large" data-primary data-pause onClick={onResume}>
          {words.resume()}
        </button>
        <div className="row even">
          {onRestart && (
            <button className="button quiet" data-restart onClick={onRestart}>
              {words.restart()}
            </button>
          )}
          <button className="button quiet" onClick={onQuit}>
            {words.quit()}
          </button>
        </div>
        {children}
      </section>
    </div>
  );
}
