import { net, session } from 'electron';

const LARGE_BYTES = 8 * 2 ** 20;

const isLargeForm = (body: unknown) =>
  body instanceof FormData &&
  [...body.values()].some((part) => part instanceof File && part.size > LARGE_BYTES);

/**
 * `net.fetch` holds several copies of a body in memory, so a large file is streamed by Node instead.
 * Node knows nothing of the system's proxy, and so is used only where there is none.
 */
export async function send(url: string, init: RequestInit) {
  if (!isLargeForm(init.body)) return net.fetch(url, init);
  if ((await session.defaultSession.resolveProxy(url)) === 'DIRECT') return fetch(url, init);

  // Electron copies all of a body so far for each piece that it is given, so the form goes as one piece.
  const form = new Response(init.body, { headers: init.headers });
  return net.fetch(url, { ...init, body: await form.arrayBuffer(), headers: form.headers });
}
