import { freshSeed } from './app/play/match-config';
import { drawOpening } from './app/root/opening';

import './app/root/styles';
import './games/themes';

const element = document.getElementById('root') as HTMLElement;
const seed = freshSeed();
void Promise.all([import('./app/root/start'), drawOpening(element, seed)]).then(([{ startApp }]) =>
  startApp(element, seed, new AbortController().signal),
);
