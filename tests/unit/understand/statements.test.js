import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { outline } from './outline.js';

// Model-labelled lines of `statement => outline`, written as outline.js describes.
const folder = new URL('statements/', import.meta.url);

describe.each(readdirSync(folder))('%s', (file) => {
  const lines = readFileSync(new URL(file, folder), 'utf8').trim().split('\n');
  it.each(lines.map((line) => line.split('=>').map((side) => side.trim())))('%s', (statement, expected) => {
    expect(outline(statement)).toBe(expected);
  });
});
