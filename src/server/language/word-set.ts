/** A set written as words between spaces, which keeps long word lists short to read. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
