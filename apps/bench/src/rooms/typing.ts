import { setTimeout } from 'node:timers/promises';
import { fold } from '@council/engine';
import { chromium, type Page } from '@playwright/test';
import { parse } from 'cookie';
import { z } from 'zod';
import { percentile, repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { modelSeats, speaking, startModels, streaming } from '../rig/models';
import { prose } from '../rig/prose';
import { openRoom, until } from '../rig/room';
import { compare } from '../targets';

const FEW = 10;
const MANY = 300;
const RUNS = 5;
const KEYS = 100;
/** Between one key and the next, for a fast typist. */
const KEY_MS = 80;
const FRAME_MS = 17;
/** Half a minute of speech, which outlasts the typing. */
const SPEECH_BYTES = 6_000;

/** Milliseconds from each key going down until the frame that shows it has been drawn. */
async function type(page: Page): Promise<number[]> {
  const field = page.getByRole('textbox', { name: 'Your speech' });
  await field.focus();
  const delays = await field.evaluateHandle((element: HTMLElement) => {
    const measured: number[] = [];
    element.addEventListener('keydown', ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => measured.push(performance.now() - timeStamp));
      port1.start();
      // The message is handled once the frame's layout and painting are done.
      requestAnimationFrame(() => port2.postMessage(null));
    });
    return measured;
  });
  const text = prose(KEYS);
  for (const [at, key] of text.split('').entries()) {
    // At an even pace, every key of a run would fall at the same point between two frames.
    await page.keyboard.type(key, { delay: KEY_MS + (at % FRAME_MS) });
  }
  if ((await field.inputValue()) !== text) throw new Error('The field lost some keys.');
  return delays.jsonValue();
}

export const typing: Benchmark = async ({ postgresUrl }) => {
  let owed = 0;
  let isPageOpen = false;
  await using models = await startModels(async (request) => {
    if (owed-- > 0) return speaking(request, 1_000);
    await until(() => isPageOpen);
    return streaming(request, SPEECH_BYTES);
  });
  await using installation = await install(postgresUrl);
  await using node = await installation.start(models.env);
  await using browser = await chromium.launch({
    executablePath: z.string().parse(process.env.COUNCIL_TEST_CHROMIUM),
    args: ['--disable-gpu'],
  });
  const { url, api, cookie } = node;

  /** The moderator takes a seat after so many turns, and types while the next one streams. */
  async function after(turns: number): Promise<number[]> {
    [owed, isPageOpen] = [turns, false];
    const room = await openRoom(node, { seats: modelSeats(4), settings: { maxRounds: 100 } });
    const { sessionId } = room;
    await room.send({ type: 'session.start' });
    await until(() => owed < 0);
    const { log } = await api.sessions.record.query({ sessionId });
    await room.send({ type: 'seat.give', personId: fold(sessionId, log.events).moderatorId ?? '' });

    await using context = await browser.newContext({ viewport: { width: 1360, height: 860 } });
    await context.addCookies(
      Object.entries(parse(cookie)).map(([name, value = '']) => ({ name, value, url })),
    );
    const page = await context.newPage();
    await page.goto(`${url}/s/${sessionId}`);
    await page.getByText('Thinking…').waitFor();
    isPageOpen = true;
    await page.getByText('Thinking…').waitFor({ state: 'detached' });
    await setTimeout(2_000);

    const delays = await type(page);
    if (owed < -1) throw new Error('The model had stopped speaking.');
    await room.send({ type: 'session.close', reason: 'Measured.' });
    return delays;
  }

  const runs = await repeat(RUNS, async () => ({ few: await after(FEW), many: await after(MANY) }));
  return [50, 95].flatMap((rank) =>
    compare({
      measure: `From a key to its frame while a model streams, p${rank} of ${KEYS}`,
      unit: 'ms',
      ours: [`After ${MANY} turns`, runs.map(({ many }) => percentile(many, rank / 100))],
      baseline: [`After ${FEW}`, runs.map(({ few }) => percentile(few, rank / 100))],
      atMost: 1.5,
    }),
  );
};
