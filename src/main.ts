import { readAddress } from './app/pages/address';
import { freshSeed } from './app/play/plan';
import { drawOpening } from './app/root/opening';
import { readLocal } from './storage/local';
import { startLanguage } from './words/loading';

import './app/root/styles';
import './games/themes';

const element = document.getElementById('root') as HTMLElement;
const seed = freshSeed();
const opening = startLanguage(readLocal('language'), readAddress(location.hash)).then(() => drawOpening(element, seed));
void Promise.all([import('./app/root/start'), opening]).then(([{ startApp }]) =>
  startApp(element, seed, new AbortController().signal),
);
