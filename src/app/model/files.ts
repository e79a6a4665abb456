import { create } from 'zustand';
import { isRecord } from '../../formats/json';
import { Refusal } from '../../formats/refusal';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** The last file downloaded, where that may have done nothing, as in an installed iOS app, and it can be shared instead. */
export const useShareable = create<{ file?: File }>(() => ({}));

export function download(blob: Blob, name: string): void {
  const file = new File([blob], name, { type: blob.type });
  if (matchMedia('(display-mode: standalone)').matches && navigator.canShare?.({ files: [file] }))
    useShareable.setState({ file });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** The JSON object in a file. Throws a `Refusal` that says what to do. */
export async function readJsonFile(file: Blob): Promise<Record<string, unknown>> {
  // Unlike `Blob.text`, this honours a byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).trim()));
    reader.addEventListener('error', () => reject(new Refusal('The file could not be read. Choose it again.')));
    reader.readAsText(file);
  });
  if (!text) throw new Refusal('The file is empty. Copy or download it again.');
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : {};
  } catch {
    throw new Refusal(
      'The file is not valid JSON: it is cut off, damaged, or not a Highwater Arcade backup or challenge. Copy or download it again, and unpack it if it is a ZIP archive.',
    );
  }
}
