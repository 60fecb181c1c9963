import { createSite, Identity, IDENTITY_PATH, type Config } from '@council/api/operator';
import { RoomFault, SOCKET_PATH } from '@council/api/wire';
import { createSigner } from '@council/engine';
import { io } from 'socket.io-client';
import { z } from 'zod';
import { causeOf, mendConnection } from './cause';
import { about, type Finding } from './finding';

const { ok, note, fault } = about('Address');
const TIMEOUT_MS = 10_000;
const RESTART = 'Give the server and this command the same COUNCIL_URL, and restart the server.';

/** Comes to the public URL as a browser would. */
export async function checkAddress(config: Config, isRunning: boolean): Promise<Finding[]> {
  const { publicUrl, port } = config;
  if (!publicUrl && port === 0) return [note('PORT is 0, so it is not known.')];
  const { origin } = createSite(config, port);
  try {
    const wrong = await wrongAnswer(origin, config);
    if (wrong) return [wrong];
  } catch (error) {
    return [unreachable(origin, error, config, isRunning)];
  }
  return [
    ok(`${origin} reaches this installation, and it reaches its database.`),
    ...adviceOn(origin, config),
    await checkSockets(origin),
  ];
}

const get = (url: string) =>
  fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });

async function wrongAnswer(origin: string, config: Config): Promise<Finding | undefined> {
  const { publicUrl, host, port, keys } = config;
  const lead = publicUrl
    ? `Make COUNCIL_URL lead to this server, at ${host} port ${port}, with every path passed on.`
    : 'Set PORT and COUNCIL_DATA_DIR as the server has them, or stop whatever else has that port.';
  const response = await get(origin + IDENTITY_PATH);
  const location = response.headers.get('location');
  if (location) {
    const text = `${origin} redirects to ${URL.parse(location, origin)?.origin ?? 'nowhere'}.`;
    return fault(text, `If people end up there, set COUNCIL_URL to it. Otherwise: ${lead}`);
  }
  if (response.status >= 502) {
    const text = `${origin} answers ${response.status}, as a proxy does with nothing behind it.`;
    return fault(text, `Start Council if it is not running. ${lead}`);
  }

  const identity = Identity.safeParse(await response.json().catch(() => undefined)).data;
  if (!identity) return fault(`${origin} answers ${response.status}, but not as Council.`, lead);
  if (identity.publicKey !== createSigner(keys.signing).publicKey) {
    return fault(`${origin} reaches another Council installation, with another secret.`, lead);
  }
  if (identity.origin !== origin) {
    return fault(`The server at ${origin} takes its address to be ${identity.origin}.`, RESTART);
  }
  if ((await get(`${origin}/api/health`)).ok) return undefined;
  return fault(
    `The server at ${origin} is not healthy.`,
    'Its log says why. Mend that, or restart it.',
  );
}

function unreachable(origin: string, error: unknown, { publicUrl }: Config, isRunning: boolean) {
  const { code, message } = causeOf(error);
  const text = `${origin} could not be reached: ${message}.`;
  if (publicUrl) return fault(text, mendConnection(code, 'COUNCIL_URL'));
  return code === 'ECONNREFUSED' && !isRunning
    ? note(`Nothing listens at ${origin}.`, 'Start Council, and run this again to check it.')
    : fault(text, 'Set PORT, HOST and COUNCIL_URL as the server has them.');
}

function adviceOn(origin: string, { trustedProxies }: Config): Finding[] {
  if (!origin.startsWith('https:') || trustedProxies > 0) return [];
  const text = 'A proxy is in front, but none is trusted, so all visitors share one rate limit.';
  return [note(text, 'Set COUNCIL_TRUSTED_PROXIES to the number of proxies, usually 1.')];
}

const Refused = z.object({ data: RoomFault });

/** With no cookie, the best that can happen is that the server itself asks for a sign-in. */
async function checkSockets(origin: string): Promise<Finding> {
  const sockets = about('Sockets');
  const socket = io(origin, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    extraHeaders: { origin },
    reconnection: false,
    timeout: TIMEOUT_MS,
  });
  const refusal = await new Promise((resolve) => {
    socket.once('connect_error', resolve).once('disconnect', resolve);
    setTimeout(resolve, TIMEOUT_MS).unref();
  });
  socket.close();

  const id = Refused.safeParse(refusal).data?.data.id;
  if (id === 'signed-out') return sockets.ok('A WebSocket gets through to the server.');
  return sockets.fault(
    'No WebSocket gets through, so rooms will not open.',
    `Have the proxy pass ${SOCKET_PATH} on over HTTP/1.1, with its Upgrade, Connection and Origin headers as they came.`,
  );
}
