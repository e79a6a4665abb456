import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router-dom';
import './app/root/styles';
import { App } from './app/root/App';
import './games/themes';

createRoot(document.getElementById('root') as HTMLElement).render(
  // No screen suspends, so a route's change need not wait in a transition.
  <HashRouter useTransitions={false}>
    <App />
  </HashRouter>,
);
