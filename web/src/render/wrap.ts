// Breaks a paragraph into lines. The rules are the main ones of Unicode's line breaking, UAX #14.

// Each of these goes between square brackets.
const space = String.raw` \t\u2000-\u2006\u2008-\u200b\u3000`;
const mark = String.raw`\p{M}\p{Emoji_Modifier}\u200c\u200d`;
const unspaced = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u3001-\u3020\u30fb\u30fc\uff01-\uff65`;
const opening = String.raw`\p{Ps}¡¿`;
const closing = String.raw`\p{Pe}\p{Terminal_Punctuation}…%`;
// Quotation marks are here because each opens in one language and closes in another.
const glue = String.raw`\p{Pi}\p{Pf}"'\p{Sc}\u00a0\u2007\u2011\u202f\u2060\ufeff`;
// These never start a line in mid-word: other punctuation, small kana, and the Thai vowels that follow their letter.
const leaning = String.raw`\p{Po}\p{Pd}\p{Lm}ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶะาฯ`;

/** Where a line would like to end: after spaces or a hyphen, and beside a character of a script without spaces. */
const chances = new RegExp(
  String.raw`(?![${space}${mark}])(?:(?<=[${space}]|(?:\p{L}[${mark}]*[-\u2010–—]|[${unspaced}])\p{M}*)|(?=[${unspaced}]))`,
  'gu',
);

/** Matches at a place where a break would part punctuation from its word. */
const bond = new RegExp(
  [
    String.raw`(?<=[${opening}][${space}]*)`,
    String.raw`(?<![${space}])(?![${opening}])(?=[${closing}${glue}${leaning}])`,
    String.raw`(?<=[${glue}\p{Logical_Order_Exception}])`,
    // French sets a space inside its marks, « Ah ! », but .5 and »so« start words.
    String.raw`(?<=(?:^|[${space}${opening}])\p{Pi}[${space}]+)`,
    String.raw`(?<=[${space}])(?=[${closing}\p{Pf}])(?![${closing}\p{Pf}]+[\p{L}\p{N}])`,
  ].join('|'),
  'uy',
);
const blank = new RegExp(`[${space}]`);

const segmenters: Record<string, Intl.Segmenter> = {};
const segments = (text: string, granularity: 'word' | 'grapheme') =>
  (segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity })).segment(text);

/** Cuts at those of the places that are not before a space, nor at a bond if `gently`. */
function cut(text: string, places: Iterable<{ index: number }>, gently = true): string[] {
  const starts = [0];
  for (const { index } of places) {
    bond.lastIndex = index;
    if (index > 0 && index < text.length && !blank.test(text[index]) && !(gently && bond.test(text)))
      starts.push(index);
  }
  return starts.map((start, i) => text.slice(start, starts[i + 1]));
}

/** A piece that is too long for any line is cut in the next of these ways. Thai needs the dictionary's words. */
const cutters: ((text: string) => string[])[] = [
  (text) => cut(text, text.matchAll(chances)),
  (text) => cut(text, segments(text, 'word')),
  (text) => cut(text, segments(text, 'grapheme')),
  (text) => cut(text, segments(text, 'grapheme'), false),
];

/** The lines have no spaces at their ends, and each one fits unless it is a single character. */
export function wrapLines(paragraph: string, fits: (line: string) => boolean): string[] {
  const split = (piece: string, way: number): string[] =>
    way === cutters.length || fits(piece.trimEnd())
      ? [piece]
      : cutters[way](piece).flatMap((part) => split(part, way + 1));
  const pieces = split(paragraph, 0);

  const lines = [];
  for (let first = 0, count; first < pieces.length; first += count) {
    const line = (length: number) =>
      pieces
        .slice(first, first + length)
        .join('')
        .trimEnd();
    const holds = (length: number) => first + length <= pieces.length && fits(line(length));
    // Doubling, then halving: to measure a long line again for each of its pieces would take quadratic time.
    for (count = 1; holds(count * 2);) count *= 2;
    for (let more = count >> 1; more > 0; more >>= 1) if (holds(count + more)) count += more;
    lines.push(line(count));
  }
  return lines;
}
