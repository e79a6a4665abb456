import { create } from 'zustand';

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
