import { localKey } from '../../storage/local';
import { Refusal } from '../../formats/refusal';
import { download } from './download';

export const CHALLENGE_FORMAT = 'highwater-challenge';
const FILE_VERSION = 1;

/** A file's code is too long for an address, so this word stands for the one opened last. */
const FILE_ALIAS = 'file';

let opened: string | null = null;

export function saveChallengeFile(code: string, name: string): void {
  const text = JSON.stringify({ format: CHALLENGE_FORMAT, version: FILE_VERSION, code });
  download(new Blob([text], { type: 'application/json' }), `highwater-${name}.json`);
}

/** Takes in a file's challenge, and returns what to put in the address for it. */
export function openChallengeFile({ version, code }: Record<string, unknown>): string {
  if (typeof version === 'number' && version > FILE_VERSION)
    throw new Refusal('The challenge comes from a newer version of the arcade.');
  if (typeof code !== 'string') throw new Refusal('The challenge file is damaged: it has no “code”.');
  opened = code;
  try {
    sessionStorage.removeItem(localKey('challenge'));
    sessionStorage.setItem(localKey('challenge'), code);
  } catch {
    // It then lasts only until the page is reloaded.
  }
  return FILE_ALIAS;
}

/** The code that an address stands for. */
export function codeAt(address: string): string {
  if (address !== FILE_ALIAS) return address;
  try {
    opened ??= sessionStorage.getItem(localKey('challenge'));
  } catch {
    // As good as not there.
  }
  if (opened === null) throw new Refusal('This challenge came from a file. Open the file again, on the backup page.');
  return opened;
}
