import type { ReactNode } from 'react';
import { useSending, type Sending } from './sending';
import { words } from './words';

interface Props extends Sending {
  copyLabel: string;
  /** Copies a link that no chat app will cut. */
  short?: boolean;
  /** More buttons for the same row. */
  children?: ReactNode;
}

/** Sends a run or a creation: by link, by the system's share sheet, or as a file. */
export function ShareButtons({ copyLabel, short, children, ...sending }: Props) {
  const { copy, copyShort, share, saveFile, outcome } = useSending(sending);
  return (
    <div className="stack tight">
      <div className="row fill">
        <button className="button quiet" onClick={short ? copyShort : copy}>
          {copyLabel}
        </button>
        {'share' in navigator && (
          <button className="button quiet" onClick={share}>
            {words.send.share()}
          </button>
        )}
        <button className="button quiet" onClick={saveFile}>
          {words.send.file()}
        </button>
        {children}
      </div>
      {outcome}
    </div>
  );
}
