import { PREFIX } from '../formats/rows';

// localStorage, guarded: where storage is blocked, merely naming it throws.

export const localKey = (name: string): string => `${PREFIX}:${name}`;

/** The stored JSON, or undefined if it is missing, broken or out of reach. */
export function readLocal(name: string): unknown {
  try {
    const text = localStorage.getItem(localKey(name));
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether it was written. */
export function writeLocal(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(localKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeLocal(name: string): void {
  try {
    localStorage.removeItem(localKey(name));
  } catch {
    // Where nothing could be written there is nothing to remove.
  }
}

export function localNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(localKey(start)));
    return keys.map((key) => key.slice(localKey('').length));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes the entry. */
export function watchLocal(name: string, changed: () => void, signal: AbortSignal): void {
  addEventListener(
    'storage',
    (event) => {
      if (event.key === localKey(name)) changed();
    },
    { signal },
  );
}

export function canWriteLocal(): boolean {
  const written = writeLocal('probe', 1);
  removeLocal('probe');
  return written;
}
