import { useEffect, useLayoutEffect } from 'react';

/** Names the page and puts focus where a keyboard or pad should start: on `data-primary`, or else the heading. */
export function useScreen(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Highwater Arcade` : 'Highwater Arcade';
  }, [title]);

  useEffect(() => {
    const target = document.querySelector<HTMLElement>('[data-primary]') ?? document.querySelector<HTMLElement>('h1');
    if (target?.tagName === 'H1') target.tabIndex = -1;
    target?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
}

/** Clicks the element with this data attribute, if the screen has one, and says whether it did. */
export function activate(role: 'primary' | 'back' | 'restart' | 'pause'): boolean {
  const scope = document.querySelector('dialog[open]') ?? document;
  const target = scope.querySelector<HTMLElement>(`[data-${role}]`);
  target?.click();
  return target !== null;
}

export function focusAndSelect(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
