// Runs every benchmark in this folder, each in its own process, or those named: npm run bench -- screening
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';

const files = readdirSync(import.meta.dirname).filter(
  (file) => /\.[jt]s$/.test(file) && file !== basename(import.meta.filename),
);
const available = files.map((file) => parse(file).name);
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : available) {
  const file = files[available.indexOf(name)];
  if (!file) {
    console.error(`There is no benchmark named "${name}". Choose from: ${available.join(', ')}.`);
    process.exit(1);
  }
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, file)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
