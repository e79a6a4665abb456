import { create } from 'zustand';

/** Files dropped on the app, until the backup page takes them. */
export const useDropped = create<{ files: readonly File[] }>(() => ({ files: [] }));

export function acceptDrops(onDrop: () => void, signal: AbortSignal): void {
  function take(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left to itself the browser would leave the arcade to show the file.
    event.preventDefault();
    if (event.type !== 'drop') return;
    useDropped.setState({ files: [...event.dataTransfer.files] });
    onDrop();
  }
  addEventListener('dragover', take, { signal });
  addEventListener('drop', take, { signal });
}
