import { create } from 'zustand';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

export interface Delivery {
  files: readonly File[];
  /** Called once they are known to have left the arcade. */
  onArrival?: () => void;
}

/** The last download, where that may have done nothing, as in an installed iOS app, and it can be shared instead. */
export const useShareable = create<{ delivery?: Delivery }>(() => ({}));

export function deliver(delivery: Delivery): void {
  for (const file of delivery.files) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  }
  if (matchMedia('(display-mode: standalone)').matches && 'canShare' in navigator) useShareable.setState({ delivery });
  else delivery.onArrival?.();
}

export const download = (blob: Blob, name: string): void =>
  deliver({ files: [new File([blob], name, { type: blob.type })] });

/** The share sheet reports being closed as an error too. */
export const isCancelled = (error: unknown): boolean => (error as Error | undefined)?.name === 'AbortError';
