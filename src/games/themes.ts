// Each game's colours and lettering, which the hall needs before any game has loaded.
import.meta.glob('./*/theme.css', { eager: true });
