// What a page says, and whether it fits. These run in the page.

/** Notes all that the page ever shows, announces or paints, in `texts`, and canvas text that does not fit, in `misfits`. */
export function listen() {
  const texts = (window.texts = new Set());
  const misfits = (window.misfits = new Set());
  const ATTRIBUTES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  function note(node) {
    // The select "Language" names each in its own words.
    if (node.lang) return undefined;
    if (node.nodeType === Node.TEXT_NODE) return texts.add(node.data);
    for (const name of ATTRIBUTES) texts.add(node.getAttribute?.(name) ?? '');
    return node.childNodes.forEach(note);
  }
  addEventListener('DOMContentLoaded', () => {
    const observer = new MutationObserver((changes) =>
      changes.forEach(({ type, target, addedNodes }) => (type === 'childList' ? addedNodes : [target]).forEach(note)),
    );
    for (const root of document.querySelectorAll('#root, title'))
      observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
  });

  /** Letters squeezed to less than this share of their width are hard to read. */
  const NARROWEST = 0.6;
  function paint(text, x, y, room = Infinity) {
    texts.add(text);
    if (!/\p{L}{2}/u.test(text) || !document.fonts.check(this.font, text)) return;
    const { width } = this.measureText(text);
    if (room < width * NARROWEST) misfits.add(`squeezed on a canvas: ${text}`);
    // What moves across a field may leave it. What is painted on a sprite is lost beyond its edge.
    const [left, middle, right] = [-0.5, 0, 0.5].map((side) => {
      const place = this.getTransform().transformPoint({ x: x + side * Math.min(width, room), y });
      return place.x >= -1 && place.x <= this.canvas.width + 1;
    });
    if (!this.canvas.isConnected && middle && !(left && right)) misfits.add(`cut off on a canvas: ${text}`);
  }
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    prototype.fillText = paint;
    // Painting is most of a frame's cost.
    for (const name of ['drawImage', 'fill', 'fillRect', 'stroke', 'strokeText']) prototype[name] = () => {};
  }

  /** Notes any text on show that leaves the window, its button or its panel, or is cut off. */
  window.noteOverflow = () => {
    const place = location.hash.slice(0, 50);
    if (document.documentElement.scrollWidth > innerWidth) misfits.add(`${place} scrolls sideways`);
    const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!/\p{L}/u.test(data) || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
      // A player's name may be cut short.
      if (parentElement.closest('.unseen, bdi')) continue;
      for (const { 0: word, index } of data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]{8,}/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (range.getClientRects().length > 1) misfits.add(`${place}: “${word}” is broken in two`);
      }
      range.selectNode(walker.currentNode);
      const text = range.getBoundingClientRect();
      const slack = parseFloat(getComputedStyle(parentElement).fontSize) * 0.4;
      for (let box = parentElement; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        const room = box.getBoundingClientRect();
        // What is hidden from sight alone is a pixel wide.
        if (room.width <= 1 && overflowX !== 'visible') break;
        const scrolls = /auto|scroll/.test(overflowX + overflowY);
        if (scrolls && box.scrollWidth > box.clientWidth && !box.matches('.panel, main')) break;
        if (overflowX === 'visible' && !box.matches('body, button, .button, .panel, .offer, .chip, nav a, td, th'))
          continue;
        const across = Math.max(room.left - text.left, text.right - room.right);
        const down = scrolls || box === document.body ? 0 : Math.max(room.top - text.top, text.bottom - room.bottom);
        if (across > 1 || down > slack) misfits.add(`${place}: “${data}” leaves ${box.localName}.${box.className}`);
        if (scrolls || across > 1 || down > slack) break;
      }
    }
  };
}
