// Runs every benchmark in this folder, each in its own process, or those named: npm run bench -- screening
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== basename(import.meta.filename))
  .map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : available) {
  if (!available.includes(name)) {
    console.error(`There is no benchmark named "${name}". Choose from: ${available.join(', ')}.`);
    process.exit(1);
  }
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${name}.ts`)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
