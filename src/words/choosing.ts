// The build copies these functions' text into the page, so they may use nothing from outside themselves.

/** The first of the wanted tags whose language is offered, as its id. Chinese must also be in the script that is offered. */
export function matchLanguage(offered: readonly string[], wanted: readonly unknown[]): string | undefined {
  const matches = wanted.flatMap((tag) =>
    typeof tag !== 'string' || /^zh-(hant|tw|hk|mo)\b/i.test(tag)
      ? []
      : offered.filter((id) => id.split('-')[0] === tag.toLowerCase().split('-')[0]),
  );
  return matches[0];
}

/** A link to a game needs only its own words and those of play. Any other address needs them all. */
export function firstParts(parts: readonly string[], address: { game: string; isPlay: boolean }): readonly string[] {
  return address.isPlay && parts.includes(address.game) ? ['play', address.game] : parts;
}
