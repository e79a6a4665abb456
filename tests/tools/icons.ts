// Renders public/icon.svg at the sizes that installed apps need: npm run icons
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './find-browser';

// Systems round the corners themselves, so the tile and its sea run to the edges.
const svg = readFileSync('public/icon.svg', 'utf8')
  .replace('rx="12"', '')
  .replace('</svg>', '<path d="M0 51h64v13H0z" fill="#2f9fb5"/></svg>');
const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${svg}</body>`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
