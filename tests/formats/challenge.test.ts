import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openChallenge } from '../../src/app/exchange/challenge';
import { linkTo, LONG_LINK, packRun, SHORT_LINK } from '../../src/app/exchange/links';
import { toBase64 } from '../../src/formats/base64';
import { decodeCode, encodeCode, findCode, frame } from '../../src/formats/challenge-code';
import { Refusal } from '../../src/formats/refusal';
import { createRandom, randomInt } from '../../src/sim/random';
import { decodeReplay, ReplayError } from '../../src/sim/replay';
import { loadGames } from '../tools/games';
import { botRun } from '../tools/runs';

const [egg] = await loadGames(['crack-the-egg']);
const PAGE = 'https://example.org/arcade/?x=1#/runs/1';
const run = botRun(egg);
const packed = packRun(egg.game, run, 'Zoë <b>海</b>');
const code = encodeCode(packed);
const altered = (change) => encodeCode({ ...packed, payload: { ...packed.payload, ...change } });

test('a link carries the setup, the name, the score and the replay', async () => {
  expect(linkTo(packed, PAGE, LONG_LINK)).toEqual({
    link: `https://example.org/arcade/#/challenge/${code}`,
    whole: true,
  });
  const { seed, tuning, score } = run.row;
  expect(await openChallenge(code)).toMatchObject({
    name: 'Zoë <b>海</b>',
    setup: { seed, tuning },
    run: { score },
    replay: run.replay,
  });
});

describe('a run too long for a code', () => {
  const long = botRun(egg, { mode: 'overtime', difficulty: 'easy', bot: 'expert', maxTicks: 30_000 });
  const [short, full] = [SHORT_LINK, LONG_LINK].map((limit) => linkTo(packRun(egg.game, long, 'Ann'), PAGE, limit));
  const { score, ticks } = long.row;

  test('has a short link that carries its score over time', async () => {
    expect([short.whole, short.link.length <= 1900]).toEqual([false, true]);
    const { run: sent, replay } = await openChallenge(short.link);
    expect([sent.score, replay]).toEqual([score, undefined]);
    expect(sent.pace.gains).toHaveLength(Math.floor(ticks / sent.pace.every));
    expect(sent.pace.gains.reduce((sum, gain) => sum + gain)).toBeGreaterThan(score * 0.95);
  });

  test('has a long link with the replay after the code', async () => {
    expect([full.whole, full.link.length > 1900, full.link.length <= 60_000]).toEqual([true, true, true]);
    expect((await openChallenge(full.link)).replay).toEqual(long.replay);
  });

  test('opens however that link is cut after the code', async () => {
    const end = full.link.indexOf('?replay=');
    for (const cut of [0, 1, 4, 8, 9, 20, 21, 500, full.link.length - end - 2].map((more) => end + more))
      expect(await openChallenge(full.link.slice(0, cut))).toMatchObject({
        run: { score, follows: true },
        replay: undefined,
      });
  });

  test.each([
    ['escaped twice', (link) => encodeURIComponent(encodeURIComponent(link))],
    ['quoted in a reply', (link) => link.replace(/(.{70})/g, '$1\n> ')],
    ['given soft hyphens', (link) => link.replace(/(.{30})/g, '$1\u00ad')],
    ['given Markdown’s escapes', (link) => link.replaceAll('_', '\\_')],
    ['given a tracker', (link) => `${link}&utm_source=chat`],
  ])('keeps its replay when the link is %s', async (_, rewrite) => {
    expect((await openChallenge(rewrite(full.link))).replay).toEqual(long.replay);
  });
});

test.each([
  (link) => `${link}.`,
  (link) => `Try this (${link}), go on!`,
  (link) => `<${link}>`,
  (link) => `_${link}_`,
  (link) => `${link}%20`,
  (link) => `“${link}” and more words`,
  (link) => link.replace(/(.{60})/g, '$1\r\n '),
  (link) => `https://redirect.example/?to=${encodeURIComponent(link)}&from=chat`,
])('what a chat app leaves around a link does no harm (%#)', (wrap) => {
  expect(decodeCode(findCode(wrap(linkTo(packed, PAGE, LONG_LINK).link))).replay).toEqual(run.replay);
});

test.each([
  ['cut short', code.slice(0, -20), /cut short/],
  ['altered', code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41), /altered/],
  ['of a newer format', frame('AAAA', 2), /newer version/],
  ['of newer rules', altered({ rules: 2 }), /newer version/],
  ['of a newer preset', altered({ tuning: 'normal.9' }), /newer version/],
  ['of an unknown game', altered({ game: 'pong' }), /no game called “pong”/],
  ['out of range', altered({ tuning: { ...run.row.tuning, startSpeed: 1e9 } }), /Starting speed must be from 0.8 to 8/],
  ['with a level that the game does not take', altered({ level: {} }), /no player-made levels/],
  [
    'of endless ticks',
    encodeCode({ ...packed, replay: Uint8Array.of(1, 255, 255, 255, 127) }),
    /longer than six hours/,
  ],
  ['a bomb', frame(toBase64(deflateSync(new Uint8Array(20_000_000)))), /more than 8 MB/],
])('a link that is %s is refused with the cause', async (_, bad, cause) => {
  await expect(openChallenge(bad)).rejects.toThrow(cause);
});

describe('fuzzing gives only clean results or clean refusals', () => {
  const COUNT = process.env.HIGHWATER_LONG ? 100_000 : 3000;

  function* mutations(bytes, name) {
    const random = createRandom('fuzz', name);
    for (let i = 0; i < COUNT; i++) {
      const copy = bytes.slice(0, i % 5 ? bytes.length : randomInt(random, 0, bytes.length));
      for (let edits = randomInt(random, 1, 4); edits > 0; edits--)
        copy[randomInt(random, 0, copy.length)] = randomInt(random, i % 2 ? 0 : 32, i % 2 ? 255 : 126);
      yield copy;
    }
  }
  async function tally(inputs, decode, Clean) {
    const counts = { taken: 0, refused: 0 };
    for (const input of inputs) {
      try {
        await decode(input);
        counts.taken++;
      } catch (error) {
        if (!(error instanceof Clean)) throw error;
        counts.refused++;
      }
    }
    return Math.min(counts.taken, counts.refused);
  }

  const inner = Uint8Array.from([
    ...strToU8(JSON.stringify({ ...packed.payload, tuning: run.row.tuning })),
    0,
    ...run.replay,
  ]);

  // Damage is also done beneath the checksum, which would otherwise turn it all away.
  test.each([
    ['a link’s text', strToU8(`${code}, see`), (bytes) => openChallenge(String.fromCharCode(...bytes)), Refusal],
    ['its compressed body', deflateSync(inner), (bytes) => openChallenge(frame(toBase64(bytes))), Refusal],
    ['its content', inner, (bytes) => openChallenge(frame(toBase64(deflateSync(bytes, { level: 0 })))), Refusal],
    ['a replay', run.replay, decodeReplay, ReplayError],
  ])('%s', { timeout: 600_000 }, async (name, bytes, decode, Clean) => {
    expect(await tally(mutations(bytes, name), decode, Clean)).toBeGreaterThan(0);
  });
});
