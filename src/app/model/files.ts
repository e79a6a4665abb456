import { isRecord } from '../../storage/local';
import { Refusal } from '../../formats/refusal';

/** JSON starts with ASCII, so in UTF-16 one of its first two bytes is zero even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b)
    throw new Refusal('The file is a ZIP archive. Unpack it, and choose the .json file inside.');
  try {
    // Streaming lets a file that ends in mid-character be reported as cut off.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Refusal(
      'The file is not UTF-8 or UTF-16 text. If it is a backup that an editor has saved, save it again as UTF-8.',
    );
  }
}

/** Whether the text ends inside a string or with a bracket still open. */
function endsEarly(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const char = text.charAt(i);
    if (char === '"') quoted = !quoted;
    else if (quoted) i += char === '\\' ? 1 : 0;
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
  }
  return quoted || depth > 0;
}

/** The JSON object in a file, however an editor has re-saved it. Throws a `Refusal` that names what is wrong. */
export function readJsonFile(bytes: Uint8Array): Record<string, unknown> {
  // Trimming also takes a second byte-order mark; the end may have padding or an end-of-file mark.
  let text = decode(bytes).trim();
  while (text.endsWith('\0') || text.endsWith('\x1a')) text = text.slice(0, -1).trimEnd();
  if (!text) throw new Refusal('The file is empty.');
  const foreign = new Refusal('The file is not a Highwater Arcade backup or challenge.');
  if (!text.startsWith('{')) throw foreign;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (endsEarly(text))
      throw new Refusal('The file is cut off: it ends before its data does. Copy or download it again.');
    throw new Refusal(`The file is damaged: it is not valid JSON (${(error as Error).message.slice(0, 120)}).`);
  }
  if (!isRecord(value)) throw foreign;
  return value;
}
