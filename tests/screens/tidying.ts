import { afterEach } from 'vitest';
import { tidy } from './app';

// The files share one copy of `app`, so a hook in it would serve only the first.
afterEach(tidy);
