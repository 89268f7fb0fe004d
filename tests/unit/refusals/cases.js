import { readFileSync } from 'node:fs';

/** Rows of `[label, text]` from a file in which each `[label]` line heads its examples. All are model-labelled. */
export function casesIn(name) {
  const blocks = readFileSync(new URL(`cases/${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n\n');
  return blocks.flatMap((block) => {
    const [heading, ...texts] = block.split('\n');
    return texts.map((text) => [heading.slice(1, -1), text]);
  });
}
