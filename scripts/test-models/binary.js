import { readFileSync } from 'node:fs';

// Typed arrays use the machine's byte order, which is little-endian wherever Hale runs.
export const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
export const uint32 = (...values) => bytesOf(Uint32Array.from(values));
export const uint64 = (...values) => bytesOf(BigUint64Array.from(values, BigInt));

/** The tensors of a safetensors file, each with its own aligned copy of its bytes. */
export function readTensors(path) {
  const file = readFileSync(path);
  const dataStart = 8 + Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString('utf8', 8, dataStart));
  delete header.__metadata__;
  return Object.entries(header).map(([name, { shape, data_offsets: offsets }]) => ({
    name,
    shape,
    data: new Uint8Array(file.subarray(dataStart + offsets[0], dataStart + offsets[1])),
  }));
}

/** Applies each `[from, to]` to a tensor's name, in order. */
export const renamed = (name, pairs) => pairs.reduce((result, [from, to]) => result.replace(from, to), name);
