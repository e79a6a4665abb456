// The styles that play needs, which a first frame waits for. Each layer's follow those of the layer below, and so can
// override them. All are globs, since the bundler lifts a glob above any plain import.
import.meta.glob('../ui/tokens.css', { eager: true });
import.meta.glob(['../ui/*.css', '!../ui/{tokens,forced-colours}.css'], { eager: true });
import.meta.glob('../ui/forced-colours.css', { eager: true });
import.meta.glob(['../*/**/*.css', '!../{ui,screens,root}/**'], { eager: true });
import.meta.glob('../screens/play/*.css', { eager: true });
