import { readFileSync } from 'node:fs';

/** A browser's whole storage as a release left it. `$bytes` (base64) and `$undefined` stand for what JSON cannot hold. */
export const readProfile = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

export const rowsOf = (profile, store) => profile.databases[0].stores.find(({ name }) => name === store).rows;

/** Writes the profile with none of the app's code, so that the app meets the old database as it would after an update. */
export async function restoreProfile(page, profile) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('blank');
  await page.evaluate(async (saved) => {
    function revive(value) {
      if (value === null || typeof value !== 'object') return value;
      if (Array.isArray(value)) return value.map(revive);
      if ('$undefined' in value) return undefined;
      if ('$bytes' in value) return Uint8Array.from(atob(value.$bytes), (byte) => byte.charCodeAt(0));
      return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, revive(field)]));
    }
    for (const [key, text] of Object.entries(saved.localStorage)) localStorage.setItem(key, text);
    for (const database of saved.databases) {
      const request = indexedDB.open(database.name, database.version);
      request.addEventListener('upgradeneeded', () => {
        for (const { name, keyPath, autoIncrement, indexes, rows } of database.stores) {
          const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          for (const row of rows) store.add(revive(row));
        }
      });
      await new Promise((resolve, reject) => {
        request.addEventListener('success', resolve);
        request.addEventListener('error', () => reject(request.error));
      });
      request.result.close();
    }
  }, profile);
}
