// One stylesheet for the whole app. Each layer's styles follow those of the layer below, and so can override them.
// All are globs, since the bundler lifts a glob above any plain import.
import.meta.glob('../ui/tokens.css', { eager: true });
import.meta.glob(['../ui/*.css', '!../ui/{tokens,forced-colours}.css'], { eager: true });
import.meta.glob('../ui/forced-colours.css', { eager: true });
import.meta.glob(['../*/**/*.css', '!../{ui,screens,root}/**'], { eager: true });
import.meta.glob('../screens/*/*.css', { eager: true });
import.meta.glob('./*.css', { eager: true });
