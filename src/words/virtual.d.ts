declare module 'virtual:languages' {
  /** Each language's name for itself, by its id. */
  export const offered: Readonly<Record<string, string>>;
  /** Every language but English is a file `<folder>/<id>/<part>.json` for each part. */
  export const folder: string;
  export const parts: readonly string[];
}
