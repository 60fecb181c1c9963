import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** Gives each connection to the next node that is up, with no memory of who was where. */
export async function startBalancer(nodes) {
  const connections = new Set();
  let turn = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const up = nodes.filter(({ isUp }) => isUp);
    if (up.length === 0) return void client.destroy();
    const { port } = up[turn++ % up.length].running;
    connections.add(client);
    const node = connect({ port, host: '127.0.0.1', noDelay: true });
    pipeline(client, node, client, () => connections.delete(client));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Cuts connections wherever they have got to: sockets, and requests that await their answers. */
  const cut = (chosen = () => true) =>
    [...connections].filter(chosen).forEach((client) => client.destroy());
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    cut,
    close: () => (server.close(), cut()),
  };
}
