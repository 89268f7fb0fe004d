import { z } from 'zod';
import type { FrameFromBackend, FrameToBackend } from '#shared/backend-frames.ts';
import { createLocalBackend } from '../local-backend.ts';
import { connectToParent } from '../processes/parent.ts';
import { createRelayedWorkers } from '../processes/relayed-workers.ts';
import { createFrameServer } from '../processes/serve-frames.ts';

const main = connectToParent();
const send = (frame: FrameFromBackend) => main.send(frame);

const workers = createRelayedWorkers(send);
const backend = createLocalBackend({
  dataDir: z.string().parse(process.argv[2]),
  launchWorker: workers.launch,
  acceptsPaths: true,
});
const server = createFrameServer(backend.app.fetch, send);

main.onMessage((message) => {
  const frame = message as FrameToBackend;
  if (frame.type === 'request') void server.serve(frame);
  else if (frame.type === 'abort') server.abort(frame.id);
  else if (frame.type === 'shutdown') void backend.close().finally(() => process.exit());
  else workers.receive(frame);
});
send({ type: 'ready' });
