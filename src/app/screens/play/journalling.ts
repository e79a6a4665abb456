import { claimRun, clearJournal, writeJournal, type Stage } from '../../../storage/journal';
import type { Recording } from './recording';

const EVERY_MS = 3000;

export interface Journal {
  write(): void;
  /** Leaves the note for the save to replace and clear. */
  stop(): void;
  discard(): void;
}

/** Notes a live run every few seconds and as its page goes, so that a reload or a crash does not lose it. */
export function startJournal(recording: Recording): Journal {
  const release = claimRun(recording.id);
  const write = (stage: Stage): void => writeJournal(recording.record(), stage);
  let leaving = false;
  const onPageHide = (): void => {
    leaving = true;
    write('left');
  };
  const onPageShow = (): void => {
    leaving = false;
  };
  write('live');
  const timer = setInterval(write, EVERY_MS, 'live');
  addEventListener('pagehide', onPageHide);
  addEventListener('pageshow', onPageShow);
  function stop(): void {
    clearInterval(timer);
    removeEventListener('pagehide', onPageHide);
    removeEventListener('pageshow', onPageShow);
    release();
  }
  return {
    write: () => write(leaving ? 'left' : 'live'),
    stop,
    discard() {
      stop();
      clearJournal(recording.id);
    },
  };
}
