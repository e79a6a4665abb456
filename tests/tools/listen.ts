// Writes each of a game's sounds as a WAV file, and prints its length and level: npm run listen -- [game…]
import { mkdirSync, writeFileSync } from 'node:fs';
import { mixdown, peakOf, rmsOf } from '../../src/runtime/audio/mixdown';
import { SAMPLE_RATE } from '../../src/runtime/audio/synth';
import { loadAll } from './games';

function wav(samples) {
  const data = Buffer.from(Int16Array.from(samples, (sample) => sample * 32767).buffer);
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const monoPcm = numbers(16, 0x10001, SAMPLE_RATE, SAMPLE_RATE * 2, 0x100002);
  return Buffer.concat([
    Buffer.from('RIFF'),
    numbers(36 + data.length),
    Buffer.from('WAVEfmt '),
    monoPcm,
    Buffer.from('data'),
    numbers(data.length),
    data,
  ]);
}

const decibels = (level) => Number((20 * Math.log10(level)).toFixed(1));

for (const { name: id, game } of await loadAll(process.argv.slice(2))) {
  const folder = `.output/sounds/${id}`;
  const table = {};
  mkdirSync(folder, { recursive: true });
  for (const [name, samples] of mixdown(game.sound.soundtrack)) {
    writeFileSync(`${folder}/${name.replace(' ', '-')}.wav`, wav(samples));
    table[name] = {
      seconds: Number((samples.length / SAMPLE_RATE).toFixed(2)),
      'peak dBFS': decibels(peakOf(samples)),
      'RMS dBFS': decibels(rmsOf(samples)),
    };
  }
  console.log(folder);
  console.table(table);
}
