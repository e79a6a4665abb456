import { Component, type ReactNode } from 'react';
import { messageOf } from '../model/format';
import { LoadError } from '../model/loading';
import { Problem } from './Problem';

const RELOADED_AT = 'highwater:reloaded-at';
const RELOAD_GUARD_MS = 60_000;

/** After an update the old build's files are gone, and a reload mends that. The guard keeps it from going round. */
function reloadOnce(): void {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_GUARD_MS || !navigator.onLine) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  } catch {
    // With no storage there is no guard, so the player reloads by hand.
  }
}

interface Props {
  children: ReactNode;
  /** Shows in place of the children if they fail; without it, a whole page explains. */
  fallback?: ReactNode;
}

/** Keeps one screen's failure from taking down the rest. React offers this only to classes. */
export class Boundary extends Component<Props, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error: error ?? 'Unknown error' };
  }

  override componentDidCatch(error: unknown) {
    if (error instanceof LoadError && this.props.fallback === undefined) reloadOnce();
  }

  override render() {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    const reload = (
      <button className="button" onClick={() => location.reload()}>
        Reload
      </button>
    );
    return (
      <Problem title="Something went wrong" actions={reload}>
        {messageOf(error)} Your saved scores are safe.
      </Problem>
    );
  }
}
