/**
 * What a fragment says of a game. The page's preloading script, the opening and the app all ask this. The build copies
 * its text into the page, so it may use nothing from outside itself.
 */
export function readAddress(fragment: string): { game: string; isPlay: boolean; query: string } {
  const [path = '', ...queries] = fragment.split('?');
  return {
    game: path.split('/')[2] ?? '',
    isPlay: /^#?\/games\/[^/]+\/play\/*$/i.test(path),
    query: queries.join('?'),
  };
}
