import { useState } from 'react';
import { isCancelled, useShareable, type Delivery } from '../base/files';
import { Notice } from './Notice';
import { words } from './offers.words';

/** Chromium shares a text file, but not JSON. */
const asText = (file: File): File =>
  file.type === 'application/json' ? new File([file], `${file.name}.txt`, { type: 'text/plain' }) : file;

/** A download counts as made only once the share sheet has taken it, or the player has seen it arrive. */
export function FileOffer({ files, onArrival }: Delivery) {
  const [failures, setFailures] = useState(0);
  const close = (): void => useShareable.setState({ delivery: undefined });
  function arrived(): void {
    onArrival?.();
    close();
  }
  function share(): void {
    const isRefused = failures > 0 || !navigator.canShare({ files: [...files] });
    navigator
      .share({ files: isRefused ? files.map(asText) : [...files] })
      .then(arrived, (error: unknown) => isCancelled(error) || setFailures(isRefused ? 2 : 1));
  }
  const { question, refused, failed } = words.file;
  return (
    <Notice
      failed={failures > 0}
      answers={{ [words.file.share()]: share, [words.file.arrived()]: arrived, [words.close()]: close }}
    >
      {([question, refused][failures] ?? failed)({ name: files[0]?.name ?? '' })}
    </Notice>
  );
}
