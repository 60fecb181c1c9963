import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Someone else's server, on loopback. Set `answer` to change how it replies. */
export async function startReceiver(answer = (response) => response.end()) {
  const receiver = { requests: [], answer };
  const http = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.requests.push({ url: request.url, headers: request.headers, body });
      return receiver.answer(response);
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${http.address().port}`,
    close: () => http.close().closeAllConnections(),
  });
}

export const withStatus = (status, headers) => (response) =>
  response.writeHead(status, headers).end();
