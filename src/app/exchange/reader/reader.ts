import { openBackup, type BackupParts } from '../../../formats/backup';
import { BESTS_FORMAT, CHALLENGE_FORMAT } from '../../../formats/challenge-file';
import { isRecord, pruned } from '../../../formats/json';
import { Refusal } from '../../../formats/refusal';
import { language, type Language } from '../../../words/language';
import { words } from './words';

/** The JSON object in a file. Throws a `Refusal` that says what to do. */
async function readJsonFile(file: Blob): Promise<Record<string, unknown>> {
  // Unlike `Blob.text`, this honours a byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).trim()));
    reader.addEventListener('error', () => reject(new Refusal(words.unreadable())));
    reader.readAsText(file);
  });
  if (!text) throw new Refusal(words.empty());
  try {
    const value: unknown = pruned(JSON.parse(text));
    return isRecord(value) ? value : {};
  } catch {
    throw new Refusal(words.notJson());
  }
}

/** A refusal comes as its message, since an error loses its class on the way out of a worker. */
type Reading =
  | { challenge: Record<string, unknown> }
  | { backup: Omit<BackupParts, 'runs'>; runCount: number }
  | { refusal: string };

/**
 * Reads one file, and hands over a backup's runs a few at a time. In a worker (`withReader`), a large file does not hold
 * up the page, and what the page has done with is collected sooner.
 */
export function createReader() {
  let runs: BackupParts['runs'] = [];
  return {
    runs: async (from: number, to: number): Promise<unknown[]> => runs.slice(from, to),
    /** A refusal is worded in the page's language. */
    async read(file: Blob, spoken: Language): Promise<Reading> {
      language.setState(spoken);
      try {
        const content = await readJsonFile(file);
        if (content.format === CHALLENGE_FORMAT || content.format === BESTS_FORMAT) return { challenge: content };
        const { runs: all, ...backup } = openBackup(content);
        runs = all;
        return { backup, runCount: all.length };
      } catch (error) {
        if (error instanceof Refusal) return { refusal: error.message };
        throw error;
      }
    },
  };
}

export type Reader = ReturnType<typeof createReader>;
