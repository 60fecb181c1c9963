import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ending, Format } from './formats/format';
import type { HttpReply, MockRequest, Reply, StreamedReply } from './script';

const OPENING = '{"speech":"word word ';
const CHUNKS_PER_REPLY = 6;
const ENDLESS_PAUSE_MS = 25;

const countTokens = (text: string) => Math.ceil(text.length / 4);

export function sendHttp(response: ServerResponse, reply: HttpReply) {
  const { status, body = '', headers, staysOpen } = reply;
  const isText = typeof body === 'string';
  response.writeHead(status, {
    'content-type': isText ? 'text/plain' : 'application/json',
    ...headers,
  });
  response[staysOpen ? 'write' : 'end'](isText ? body : JSON.stringify(body));
}

export function openStream(response: ServerResponse) {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
}

/** Plays a reply in a provider's format. */
export async function respond(
  response: ServerResponse,
  format: Format,
  request: MockRequest,
  reply: Reply,
): Promise<void> {
  if ('status' in reply) return sendHttp(response, reply);

  const input = countTokens(request.text);
  const frames = format.stream(request.model, input);
  const start = (...first: string[]) => {
    openStream(response);
    response.write(frames.start() + first.join(''));
  };
  const end = (ending: Ending, output: number) => {
    request.usage = { input, output };
    response.end(frames.end(ending, request.usage));
  };

  if (!('fault' in reply)) {
    const { reasoning = [], sources, hold, delayMs } = reply;
    const chunks = chunksOf(reply);
    const send = async (part: string[], frame: (text: string) => string) => {
      for (const chunk of part) {
        if (response.destroyed) return;
        response.write(frame(chunk));
        if (delayMs) await sleep(delayMs);
      }
    };
    const half = Math.ceil(chunks.length / 2);
    start();
    await send(reasoning, frames.reasoning);
    if (sources && request.search && frames.search) response.write(frames.search(sources));
    await send(chunks.slice(0, half), frames.text);
    await Promise.race([hold, request.closed]);
    await send(chunks.slice(half), frames.text);
    if (!response.destroyed) end('done', countTokens([...reasoning, ...chunks].join('')));
    return;
  }

  switch (reply.fault) {
    case 'stall':
      return openStream(response);
    case 'endless':
      start(frames.text(OPENING));
      while (!response.destroyed) {
        response.write(frames.text('word '));
        await sleep(ENDLESS_PAUSE_MS);
      }
      return;
    case 'cut':
      start(frames.text(OPENING));
      return void response.end();
    case 'mid-stream-error':
      start(frames.text(OPENING));
      return void response.end(frames.error());
    case 'refusal':
      start();
      return end('refusal', 1);
    case 'reasoning-only':
      start(frames.reasoning('Let me weigh this first.'));
      return end('out-of-tokens', request.maxOutputTokens ?? 1000);
    case 'empty':
      start();
      return end('done', 0);
    default: {
      const faults = format.faults({ key: request.key ?? '', model: request.model });
      return sendHttp(response, faults[reply.fault]);
    }
  }
}

function chunksOf(reply: StreamedReply): string[] {
  if ('chunks' in reply) return reply.chunks;
  const characters = Array.from('text' in reply ? reply.text : JSON.stringify(reply.json));
  const size = Math.ceil(characters.length / CHUNKS_PER_REPLY);
  const chunks = [];
  while (characters.length > 0) chunks.push(characters.splice(0, size).join(''));
  return chunks;
}
