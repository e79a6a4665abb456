/**
 * The built page holds its fonts back, or an opening frame's lettering would share a slow line with the code that makes
 * the game playable. That code is here now, and the line is free while it starts.
 */
export function startFonts({ firstElementChild: opening }: HTMLElement): void {
  document.getElementById('fonts')?.removeAttribute('media');
  const family = opening && getComputedStyle(opening).getPropertyValue('--title-font');
  if (family) document.fonts.load(`800 1em ${family}`).catch(() => {});
}
