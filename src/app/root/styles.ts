// One stylesheet for the whole app. Each layer's styles follow those of the layer below, and so can override them.
import '../ui/tokens.css';
import '../ui/controls.css';
import '../ui/tables.css';
import '../ui/layout.css';

import.meta.glob('../widgets/**/*.css', { eager: true });
import.meta.glob('../screens/*/*.css', { eager: true });
import.meta.glob('./*.css', { eager: true });
