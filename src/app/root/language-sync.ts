import { offered } from 'virtual:languages';
import { readLocal, watchLocal } from '../../storage/local';
import { fetchLanguage, speak } from '../../words/loading';

/** Takes up a language that is chosen in another tab. If its words cannot be had, this tab keeps its own. */
export function syncLanguage(signal: AbortSignal): void {
  async function follow(): Promise<void> {
    const id = Object.keys(offered).find((each) => each === readLocal('language'));
    const next = id && (await fetchLanguage(id).catch(() => undefined));
    // A later choice may have overtaken it.
    if (next && id === readLocal('language')) speak(next);
  }
  watchLocal('language', () => void follow(), signal);
}
