import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const event = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
const openAiPiece = (content) => event({ choices: [{ index: 0, delta: { content } }] });
const anthropicPiece = (text) =>
  event({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } });

/**
 * Speaks OpenAI's and Anthropic's streaming protocols on 127.0.0.1, for services that are out of reach and to force faults.
 * `says` is the reply, `answers` the text for a JSON request (or a function of that request), and `fault` takes over the response.
 */
export async function startScriptedEndpoint() {
  const endpoint = { says: 'Hello there.', answers: '{}', fault: undefined, requests: [] };
  const server = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await json(request) : {};
    endpoint.requests.push({ path: request.url, headers: request.headers, body });
    if (endpoint.fault) return endpoint.fault(response);
    if (request.method === 'GET') {
      return response
        .setHeader('Content-Type', 'application/json')
        .end(JSON.stringify({ data: [{ id: 'scripted' }] }));
    }

    const script = body.response_format || body.output_config ? endpoint.answers : endpoint.says;
    const text = typeof script === 'function' ? script(body) : script;
    const piece = request.url.endsWith('/messages') ? anthropicPiece : openAiPiece;
    response
      .setHeader('Content-Type', 'text/event-stream')
      .end((text.match(/.{1,6}/gs) ?? []).map(piece).join(''));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return Object.assign(endpoint, {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
