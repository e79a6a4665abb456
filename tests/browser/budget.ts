/** The words and controls that a screen shows, scrolled to its end, leaving out the nav and whatever is folded away. */
export const countShown = (page, within = 'body') =>
  page.locator(within).evaluate((root) => {
    const shows = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('nav, .unseen, option') &&
      element.getBoundingClientRect().width > 1;
    const words = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (shows(parentElement)) words.push(...data.split(/\s+/).filter((word) => /\p{L}/u.test(word)));
    }
    const controls = [...root.querySelectorAll('a[href], button, input, select, summary')].filter(shows);
    for (const { placeholder, value } of controls) if (placeholder && !value) words.push(...placeholder.split(' '));
    return { words, controls: controls.length };
  });
