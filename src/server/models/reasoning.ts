const OPEN = '<think>';
const CLOSE = '</think>';

/** Passes on streamed text without its `<think>` sections, wherever the pieces split the tags. */
export async function* withoutReasoning(pieces: AsyncIterable<string>) {
  let held = '';
  let thinking = false;
  for await (const piece of pieces) {
    let shown = '';
    for (const character of piece) {
      held += character;
      if (held === OPEN || held === CLOSE) {
        thinking = held === OPEN;
        held = '';
      } else if (!OPEN.startsWith(held) && !CLOSE.startsWith(held)) {
        const mayStartTag = character === '<';
        if (!thinking) shown += mayStartTag ? held.slice(0, -1) : held;
        held = mayStartTag ? character : '';
      }
    }
    if (shown) yield shown;
  }
  if (held && !thinking) yield held;
}
