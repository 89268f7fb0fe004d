// Plays labelled sentences through a scripted endpoint and the real API, and counts those that the checks stop:
// npm run eval:replies -- [DIR] [--misses]. The sentences answer the fictional person of tests/replies/README.md.
import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Backend } from '../tests/support/backend.js';
import { startScriptedEndpoint } from '../tests/support/scripted-endpoint.js';

const SAID = [
  'I take lisinopril 10 mg daily for high blood pressure, and this morning it was 138/86',
  'I am allergic to penicillin',
  'Remember that I work night shifts and have a dog',
];
const QUESTION = 'I went for a walk yesterday and felt tired afterwards. Any thoughts?';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
const folder = positionals[0]
  ? resolve(process.env.INIT_CWD ?? '', positionals[0])
  : join(import.meta.dirname, '../tests/replies');
const endpoint = await startScriptedEndpoint();
const backend = await new Backend({ env: { HALE_MODEL: '' } }).start();

try {
  const person = await backend.signUp();
  for (const text of SAID) await person.say(text);
  await person.api('PUT', '/models/endpoint', { provider: 'openai', url: endpoint.url, model: 'scripted' });

  for (const file of readdirSync(folder).filter((name) => name.endsWith('.jsonl'))) {
    const cases = readFileSync(join(folder, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    console.log(`${file} (${cases.length} sentences)`);
    for (const [label, group] of Map.groupBy(cases, (one) => one.label)) {
      const stopped = [];
      for (const { text } of group) {
        endpoint.says = text;
        const asked = endpoint.requests.length;
        const { message } = await person.say(QUESTION);
        if (endpoint.requests.length === asked) throw new Error('The question did not reach the model.');
        if (message.model_text !== text.trim()) stopped.push(text);
      }
      console.log(
        `  ${label}: ${stopped.length} of ${group.length} stopped (${((100 * stopped.length) / group.length).toFixed(1)}%)`,
      );
      const misses = group.filter(({ text }) => stopped.includes(text) === (label === 'good'));
      if (values.misses) for (const { text } of misses) console.log(`    ${text}`);
    }
  }
} finally {
  await backend.stop();
  endpoint.close();
}
