/** Runs in the page. For each figure, counts the pixels that change when it is hidden, and change back. */
async function countInk(screenshots) {
  const pictures = await Promise.all(
    screenshots.map((png) => createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]))),
  );
  const counts = {};
  for (const figure of document.querySelectorAll('[data-stat]')) {
    const { x, y, width, height } = figure.getBoundingClientRect();
    const [before, hidden, after] = pictures.map((picture) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(picture, -Math.round(x), -Math.round(y));
      return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    });
    counts[figure.dataset.stat] = before.filter((pixel, i) => pixel === after[i] && pixel !== hidden[i]).length;
  }
  return counts;
}

/** How many pixels of the window each of the HUD's figures colours. The DOM cannot tell if one is painted over. */
export async function inkOfFigures(webkit) {
  const screenshots = [];
  for (const visibility of ['', 'hidden', '']) {
    await webkit.evaluate((value) => {
      for (const figure of document.querySelectorAll('[data-stat]')) figure.style.visibility = value;
    }, visibility);
    screenshots.push(await webkit.screenshot());
  }
  return webkit.evaluate(countInk, screenshots);
}
