import { Component, type ReactNode } from 'react';
import { Refusal } from '../../formats/refusal';
import { readTab, writeTab } from '../../storage/tab';
import { messageOf } from '../base/format';
import { LoadError } from '../base/loader';
import { Problem } from './Problem';
import { words } from './words';

const RELOAD_GUARD_MS = 60_000;

/** After an update the old build's files are gone, and a reload mends that. The guard keeps it from going round. */
function reloadOnce(): void {
  if (Date.now() - Number(readTab('reloaded-at')) < RELOAD_GUARD_MS || !navigator.onLine) return;
  if (writeTab('reloaded-at', String(Date.now()))) location.reload();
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
    return { error: error ?? '' };
  }

  override componentDidCatch(error: unknown) {
    if (error instanceof LoadError && this.props.fallback === undefined) reloadOnce();
  }

  override render() {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    if (error instanceof Refusal) return <Problem title={error.title ?? words.refused()}>{error.message}</Problem>;
    return (
      <Problem title={words.fault.title()} action="reload">
        {`${words.fault.text({ cause: messageOf(error) })}`}
      </Problem>
    );
  }
}
