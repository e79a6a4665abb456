import { language } from './language';

/** A browser that asks for this gets every message accented and lengthened, which shows what is missed or too tight. */
export const TEST_LANGUAGE = 'en-XA';

/** A page, or a worker that says anything, waits for this first. English comes with the code that says it. */
export async function loadLanguage(): Promise<void> {
  if (navigator.language !== TEST_LANGUAGE) return;
  language.setState({ messages: (await import('virtual:test-language')).default });
}
