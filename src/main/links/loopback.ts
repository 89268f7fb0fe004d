import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HaleError } from '#shared/errors.ts';
import { CONSENT_LIFETIME_MS, type ConsentAnswer } from '#shared/wearables.ts';
import { parseConsentAnswer } from './parse-link.ts';

export interface Loopback {
  port: number;
  /** Hands over the first answer that carries this state, then closes. */
  expect(state: string | null, onAnswer: (answer: ConsentAnswer) => void): void;
  close(): void;
}

function showPage(response: ServerResponse, status: number, title: string, text: string) {
  response.writeHead(status, {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
    'Cache-Control': 'no-store',
    Connection: 'close',
  });
  response.end(`<!doctype html><html lang="en"><title>Hale</title>
<body style="color-scheme: light dark; display: grid; place-content: center; min-height: 90vh; text-align: center;
  font: 1rem system-ui; color: light-dark(#202823, #edeae2); background: light-dark(#faf7f1, #141816)">
<h1 style="margin: 0; font: 2rem georgia, serif">${title}</h1><p>${text}</p>`);
}

const isInUse = (error: unknown) => (error as NodeJS.ErrnoException).code === 'EADDRINUSE';

/** Listens on this computer alone, for a service that will not redirect to `hale://`. Port 0 takes any free one. */
export async function openLoopback(wantedPort: number): Promise<Loopback> {
  let expected: { state: string | null; onAnswer: (answer: ConsentAnswer) => void } | undefined;

  function receive(request: IncomingMessage, response: ServerResponse) {
    const answer = parseConsentAnswer(new URLSearchParams(/^\/\?(.*)/.exec(request.url ?? '')?.[1]));
    if (!answer || answer.state !== expected?.state) {
      showPage(response, 400, 'Hale was not expecting this', 'Go back to Hale and press Connect again.');
      return;
    }
    showPage(response, 200, 'Back to Hale', 'Hale has your answer. You can close this tab.');
    expected.onAnswer(answer);
    close();
  }

  const [ipv4, ipv6] = [createServer(receive), createServer(receive)];
  const deadline = setTimeout(close, CONSENT_LIFETIME_MS).unref();
  function close() {
    expected = undefined;
    clearTimeout(deadline);
    ipv4.close();
    ipv6.close();
  }

  try {
    await once(ipv4.listen(wantedPort, '127.0.0.1'), 'listening');
    // A fixed port is registered under "localhost", which may mean either address. Not every computer has both.
    if (wantedPort) {
      await once(ipv6.listen(wantedPort, '::1'), 'listening').catch((error: unknown) => {
        if (isInUse(error)) throw error;
      });
    }
  } catch (error) {
    close();
    if (!isInUse(error)) throw error;
    throw new HaleError('conflict', `Another program is using port ${wantedPort}. Close it and try again.`);
  }

  return {
    port: (ipv4.address() as AddressInfo).port,
    expect: (state, onAnswer) => void (expected = { state, onAnswer }),
    close,
  };
}
