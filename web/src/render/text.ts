// Lays out and paints text with the page's fonts. What is painted is only ever copied, never read.
import type { Core } from '../wasm/core.ts';
import { type Backend, cssColor, scratch } from './backend.ts';

const lineSpacing = 1.25;
// After spaces or a hyphen, and between characters of scripts that use no spaces, but never before punctuation.
const breaks =
  /(?<= )(?! )|(?<=\p{L}-|[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])(?<!\p{Ps})(?![\p{Pe}\p{Po}\p{M}\p{Lm} ])/u;

function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}

function wrapLines(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  // A piece too long for any line is split at a dictionary's words, as Thai needs, and then between characters.
  const add = (piece: string, depth: number): void => {
    if (fits(lines.at(-1) + piece)) {
      lines[lines.length - 1] += piece;
    } else if (depth < 2 && !fits(piece)) {
      for (const part of segments(piece, depth ? 'grapheme' : 'word')) add(part, depth + 1);
    } else {
      if (!lines.at(-1)) lines.pop();
      lines.push(piece);
    }
  };
  for (const piece of paragraph.split(breaks)) add(piece, 0);
  return lines.map((line) => line.trimEnd());
}

function setFont(context: CanvasRenderingContext2D, style: string, family: string): void {
  // A font that does not parse is ignored. So the family is tried as one name, such as Press Start 2P, then as CSS.
  for (const list of ['', JSON.stringify(family) + ',', family + ',']) context.font = `${style} ${list}sans-serif`;
}

export function textImports(core: Core, backend: Backend): Record<string, (...values: number[]) => void> {
  let ruler: CanvasRenderingContext2D | undefined;
  const measure = (line: string) => ruler!.measureText(line).width;
  let last = { lines: [''], width: 0, lineHeight: 0, align: 0 };
  return {
    textLayOut(text, textLength, font, fontLength, size, bold, align, wrap, box) {
      setFont((ruler ??= scratch(1, 1)), `${bold ? 'bold ' : ''}${size}px`, core.text(font, fontLength));
      let lines = core.text(text, textLength).split(/\r?\n/);
      if (wrap) lines = lines.flatMap((line) => wrapLines(line, (part) => measure(part.trimEnd()) <= wrap));
      last = { lines, width: Math.max(...lines.map(measure)), lineHeight: size * lineSpacing, align };
      core.view.setFloat64(box, last.width, true);
      core.view.setFloat64(box + 8, last.lineHeight * lines.length, true);
    },
    textPaint(texture, x, y, width, height, scale, rgb) {
      const context = scratch(width, height);
      const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler!.measureText('');
      context.font = ruler!.font;
      context.fillStyle = cssColor(rgb);
      last.lines.forEach((line, row) => {
        const indent = ((last.width - measure(line)) * last.align) / 2;
        const baseline = (row + 0.5) * last.lineHeight + (ascent - descent) / 2;
        // Each line starts on a whole pixel, which keeps it sharp.
        context.setTransform(scale, 0, 0, scale, x + Math.round(indent * scale), y + Math.round(baseline * scale));
        context.fillText(line, 0, 0);
      });
      backend.putLabel(texture, context.canvas);
    },
  };
}
