// Breaking text into lines, with a measure that needs no font.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';

const [{ text: code }] = buildSync({
  entryPoints: ['web/src/render/wrap.ts'],
  format: 'esm',
  write: false,
}).outputFiles;
const { wrapLines } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const characters = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);
/** Each character, as a reader counts them, is 1 wide. */
const wrap = (text, width) => wrapLines(text, (line) => characters(line).length <= width);

const family = '👨‍👩‍👧';
for (const [what, width, text, expected] of [
  ['words', 9, 'one two three  four', 'one two|three|four'],
  ['an indent', 9, '  one two three', '  one two|three'],
  ['nothing', 9, '', ''],
  ['hyphens, but not a minus sign', 7, 'a well-known -5', 'a well-|known|-5'],
  ['a long word, which starts where there is room', 6, 'a Donaudampfer', 'a Dona|udampf|er'],
  ['a word that fits only without its marks', 10, '¡Muchísimos!', '¡Muchísimo|s!'],
  ['the same, after another word', 10, 'pingüino ¡Muchísimos!', 'pingüino|¡Muchísimo|s!'],
  ['brackets and quotation marks', 5, 'so ("abcde"),', 'so|("abc|de"),'],
  ['French spacing', 9, 'Il dit « bonjour toi ! »', 'Il dit|« bonjour|toi ! »'],
  ['German quotation marks', 8, 'Er »ruft« „laut“ aus', 'Er|»ruft«|„laut“|aus'],
  ['a number that starts with a point', 6, 'about .75', 'about|.75'],
  ['no-break spaces', 8, 'run 10\u00a0km', 'run|10\u00a0km'],
  ['a zero-width space', 6, 'abc\u200bdefg', 'abc\u200b|defg'],
  ['more punctuation than a line holds', 4, 'No!!!!!!!', 'No!!|!!!!|!'],
  ['combining marks', 4, 'a Vie\u0323\u0302t', 'a|Vie\u0323\u0302t'],
  ['emoji', 2, `${family}🇧🇷🇰🇷👍🏽!`, `${family}🇧🇷|🇰🇷|👍🏽!`],
  ['Japanese', 4, 'ドラゴン、指輪（がんばって）', 'ドラゴ|ン、指輪|（がん|ばって）'],
  ['Chinese beside Latin', 4, '你好Bob！再见', '你好|Bob！|再见'],
  ['Korean, between words', 6, '용을 물리치고 고리를', '용을|물리치고|고리를'],
  ['Thai, between words', 6, 'ภาษาไทยง่ายมาก', 'ภาษา|ไทยง่าย|มาก'],
  ['a line narrower than a character', 0, 'a b!', 'a|b|!'],
]) {
  test(`wrapping ${what}`, () => assert.equal(wrap(text, width).join('|'), expected));
}

test('in any text, lines fit, nothing is lost, characters stay whole and punctuation stays with its word', () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
  const pick = (items) => items[below(items.length)];
  const alphabets = ['abcdé', 'e\u0323\u0302o\u0301', '竜指葛\u{e0100}か\u3099ド', '용을고', 'กง่มี', `${family}🇧🇷👍🏽㊗️`];
  const marks = ['', '', '¡!', '¿?', '()', '（）', '「」', '“”', '""', ['« ', ' »'], ['', '。'], ['', ' !'], ['', ',']];
  const word = () => {
    const [letters, [open = '', close = '']] = [characters(pick(alphabets)), pick(marks)];
    const body = Array.from({ length: 1 + below(14) }, () => pick(letters)).join('');
    return { text: open + body + close, open: open.trim(), close: close.trim() };
  };
  const inked = (text) => characters(text).filter((character) => character !== ' ');

  for (let round = 0; round < 600; round++) {
    const words = Array.from({ length: 1 + below(6) }, word);
    const text = words.map((each) => each.text).join(' ');
    // The widest that must stay together is a letter between spaced quotation marks.
    const width = 5 + below(12);
    const lines = wrap(text, width);
    const about = `${width} wide: ${lines.join('|')}`;
    assert.deepEqual(lines.flatMap(inked), inked(text), about);

    let end = 0;
    const lineEnds = lines.map((line) => (end += inked(line).length));
    for (const line of lines) assert.ok(line && line === line.trim() && characters(line).length <= width, about);
    end = 0;
    for (const { text, open, close } of words) {
      assert.ok(!open || !lineEnds.includes(end + 1), about);
      end += inked(text).length;
      assert.ok(!close || !lineEnds.includes(end - 1), about);
    }
  }
});

test('what is measured grows in line with the text, however long the lines are', () => {
  for (const unit of ['a ', 'a', '竜', '!', '( ', 'ภาษา']) {
    for (const width of [10, 1000, 7000]) {
      const text = unit.repeat(8000 / unit.length);
      let measured = 0;
      wrapLines(text, (line) => ((measured += line.length), line.length <= width));
      assert.ok(measured < 25 * text.length, `${measured} for '${unit}', ${width} wide`);
    }
  }
});
