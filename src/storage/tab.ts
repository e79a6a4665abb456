import { createStore } from 'zustand/vanilla';
import { localKey } from './local';

/** Stands in for sessionStorage where that is blocked or full, until the page is reloaded. */
const unwritten = createStore<Readonly<Record<string, string | undefined>>>(() => ({}));

/** Keeps text for as long as this tab is open, and says whether it will outlast a reload. */
export function writeTab(name: string, text: string): boolean {
  try {
    sessionStorage.setItem(localKey(name), text);
    unwritten.setState({ [name]: undefined });
    return true;
  } catch {
    unwritten.setState({ [name]: text });
    return false;
  }
}

export function readTab(name: string): string | undefined {
  try {
    return unwritten.getState()[name] ?? sessionStorage.getItem(localKey(name)) ?? undefined;
  } catch {
    return unwritten.getState()[name];
  }
}
