/** Over plain HTTP there is no clipboard API, but the old command still works. */
function copyByCommand(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', onCopy);
  const copied = 'execCommand' in document && document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
  return copied;
}

async function copyNow(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Says whether it was copied. Safari allows that only within the press, so call it at once, with text that is still to come. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  if (typeof text === 'string') return copyNow(text);
  const blob = text.then((made) => new Blob([made], { type: 'text/plain' }));
  // The caller hears of a failure from the text itself.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return copyNow(await text);
  }
}
