import { freshSeed } from './app/play/plan';
import { drawOpening } from './app/root/opening';
import { loadLanguage } from './words/loading';

import './app/root/styles';
import './games/themes';

const element = document.getElementById('root') as HTMLElement;
const seed = freshSeed();
const opening = loadLanguage().then(() => drawOpening(element, seed));
void Promise.all([import('./app/root/start'), opening]).then(([{ startApp }]) =>
  startApp(element, seed, new AbortController().signal),
);
