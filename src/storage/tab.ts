import { localKey } from './local';

/** Stands in for sessionStorage where that is blocked or full, until the page is reloaded. */
const unwritten = new Map<string, string>();

/** Keeps text for as long as this tab is open, and says whether it will outlast a reload. */
export function writeTab(name: string, text: string): boolean {
  try {
    sessionStorage.setItem(localKey(name), text);
    unwritten.delete(name);
  } catch {
    unwritten.set(name, text);
  }
  return !unwritten.has(name);
}

export function readTab(name: string): string | undefined {
  try {
    return unwritten.get(name) ?? sessionStorage.getItem(localKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}
