import { create } from 'zustand';
import { countRuns } from '../../storage/boards';
import { lastBackup } from '../../storage/last-backup';
import { useQuery } from '../base/query';
import { useSaving } from '../runs/saving';

/** Whether the browser has promised not to evict this site's storage, as it really answers. Plain HTTP cannot ask. */
export const useLasting = create<{ answer?: 'granted' | 'refused' | 'unavailable' }>(() => ({}));

export async function askLasting(question: 'persist' | 'persisted' = 'persist'): Promise<void> {
  try {
    useLasting.setState({ answer: (await navigator.storage[question]()) ? 'granted' : 'refused' });
  } catch {
    useLasting.setState({ answer: 'unavailable' });
  }
}

/** Asks after this visit's first score, since a browser may grant later what it refused at first. */
export function startLasting(signal: AbortSignal): void {
  void askLasting('persisted');
  const stop = useSaving.subscribe((all) => {
    if (!Object.values(all).some(({ save }) => save === 'saved')) return;
    stop();
    void askLasting();
  });
  signal.addEventListener('abort', stop);
}

/** Whether scores are at risk, until a backup has been made or there are more than `upToRuns`. */
export function useMayErase(upToRuns = Infinity): boolean {
  const { answer = 'granted' } = useLasting();
  const { data: runs = 0 } = useQuery(countRuns);
  return answer !== 'granted' && runs > 0 && runs <= upToRuns && !lastBackup();
}
