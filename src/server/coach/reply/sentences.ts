/** A stop that follows a list's number or a common abbreviation ends nothing. */
const SENTENCE_END = /(?<!(?:^|\n)\s*\d{1,2}|\b(?:e\.g|i\.e|vs|Dr|approx|[ap]\.m))[.!?]+["'”’)*_]*\s+|\n\s*/i;
const FINISHED = /[.!?]["'”’)*_]*\s*$/;

/** Regroups a model's pieces into sentences, each with the space that follows it. An unfinished last one is dropped. */
export async function* sentencesOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let pending = '';
  let isFirst = true;
  for await (const piece of pieces) {
    pending = isFirst ? (pending + piece).trimStart() : pending + piece;
    // Waits for the next sentence to begin, so that a blank line stays with the sentence before it.
    for (let end; (end = SENTENCE_END.exec(pending)) && end.index + end[0].length < pending.length;) {
      const length = end.index + end[0].length;
      yield pending.slice(0, length);
      pending = pending.slice(length);
      isFirst = false;
    }
  }
  if (FINISHED.test(pending) || (isFirst && pending)) yield pending;
}
