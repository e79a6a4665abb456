import { paths } from '../pages/paths';

// A test play leads back to the editor that it came from. Its result, and a run played again from there, carry `test`.

type Bench = 'level' | 'custom';

/** Which of the workshop's editors an address is testing for, if any. */
export function testedIn(query: string): Bench | undefined {
  const params = new URLSearchParams(query);
  return (['level', 'custom'] as const).find((bench) => params.get(bench) === 'draft' || params.get('test') === bench);
}

/** Where a play or result screen's way out leads. */
export const wayOut = (game: string, mode: string, test: Bench | undefined): { to: string; label: string } =>
  test
    ? { to: paths.workshop(game, test === 'level' ? { tab: 'levels' } : { mode }), label: 'Back to the editor' }
    : { to: paths.menu(game), label: 'Menu' };
