import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';

// One 480×800 scene (a sky, 200 sprites and a score), on a bare canvas and in p5.

const SPRITES = `const things = Array.from({ length: 200 }, (_, i) => ({ x: (i * 97) % 448, y: (i * 61) % 768, vx: (i % 5) - 2.5, vy: (i % 7) - 3.5 }));
function move(thing) {
  thing.x += thing.vx;
  thing.y += thing.vy;
  if (thing.x < 0 || thing.x > 448) thing.vx *= -1;
  if (thing.y < 0 || thing.y > 768) thing.vy *= -1;
}
let score = 0;`;

const BARE = `${SPRITES}
const ctx = document.querySelector('canvas').getContext('2d');
const sprite = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
const pen = sprite.getContext('2d');
pen.fillStyle = '#fc3';
pen.arc(16, 16, 15, 0, 7);
pen.fill();
const sky = ctx.createLinearGradient(0, 0, 0, 800);
sky.addColorStop(0, '#59d');
sky.addColorStop(1, '#cef');
requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, 480, 800);
  for (const thing of things) {
    move(thing);
    ctx.drawImage(sprite, thing.x, thing.y);
  }
  ctx.fillStyle = '#fff';
  ctx.font = '32px sans-serif';
  ctx.fillText(score++, 20, 40);
});`;

const P5 = `${SPRITES}
let sprite, sky;
function setup() {
  createCanvas(480, 800);
  sprite = createGraphics(32, 32);
  sprite.noStroke();
  sprite.fill('#fc3');
  sprite.circle(16, 16, 30);
  sky = drawingContext.createLinearGradient(0, 0, 0, 800);
  sky.addColorStop(0, '#59d');
  sky.addColorStop(1, '#cef');
}
function draw() {
  drawingContext.fillStyle = sky;
  drawingContext.fillRect(0, 0, 480, 800);
  for (const thing of things) {
    move(thing);
    image(sprite, thing.x, thing.y);
  }
  fill(255);
  textSize(32);
  text(score++, 20, 40);
}`;

// The policy keeps p5 from asking a public host for its translations.
const page = (body) =>
  `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="connect-src 'self'"><body style="margin:0">${body}`;

export function writeBaselines(folder) {
  mkdirSync(folder, { recursive: true });
  copyFileSync('node_modules/p5/lib/p5.min.js', `${folder}/p5.min.js`);
  const files = {
    'en-US.json': '{}',
    'bare.js': BARE,
    'sketch.js': P5,
    'bare.html': page(
      '<canvas width="480" height="800" style="display:block"></canvas><script src="bare.js"></script>',
    ),
    'p5.html': page('<script src="p5.min.js"></script><script src="sketch.js"></script>'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
}
