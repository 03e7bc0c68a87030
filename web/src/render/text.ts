// Lays out and paints text with the page's fonts. What is painted is only ever copied, never read.
import type { Core } from '../wasm/core.ts';
import { type Backend, cssColorWithAlpha, scratch } from './backend.ts';
import { wrapLines } from './wrap.ts';

const lineSpacing = 1.25;
const runSize = 12;
const rightToLeft = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u;
/** What belongs to the character before it. */
const trailing = /(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/uy;

/** A colour, from the end of the run before it. */
interface Run {
  end: number;
  color: string;
}

/** From the ColorRuns of cpp/src/sprites/text.h, which count bytes. */
function readRuns(core: Core, text: string, textAddress: number, address: number, count: number): Run[] {
  let reached = 0;
  return Array.from({ length: count }, (_, index) => {
    const at = address + index * runSize;
    const begin = core.view.getUint32(at, true);
    trailing.lastIndex = reached += core.text(textAddress + begin, core.view.getUint32(at + 4, true) - begin).length;
    return {
      end: reached + (trailing.exec(text)?.[0].length ?? 0),
      color: cssColorWithAlpha(core.view.getUint32(at + 8)),
    };
  });
}

/** The line is drawn once for each colour, cut to that, so that its letters keep their places and their joins. */
function paintLine(context: CanvasRenderingContext2D, line: string, start: number, runs: Run[], reach: number): void {
  const widthTo = (end: number) => context.measureText(line.slice(0, end)).width;
  const shown = line.slice(0, Math.max(0, (runs.at(-1)?.end ?? 0) - start));
  const isMirrored = rightToLeft.test(line);
  const placeOf = (width: number) => (isMirrored ? widthTo(line.length) - width : width);
  let done = 0;
  for (const { end, color } of runs) {
    const until = Math.min(end - start, shown.length);
    if (until <= done) continue;
    context.save();
    if (done > 0 || until < shown.length) {
      const from = placeOf(done > 0 ? widthTo(done) : -reach);
      context.beginPath();
      context.rect(from, -reach, placeOf(widthTo(until) + (until < shown.length ? 0 : reach)) - from, 2 * reach);
      context.clip();
    }
    context.fillStyle = color;
    context.fillText(shown, isMirrored ? placeOf(widthTo(shown.length)) : 0, 0);
    context.restore();
    done = until;
  }
}

function setFont(context: CanvasRenderingContext2D, style: string, family: string): void {
  // A font that does not parse is ignored. So the family is tried as one name, such as Press Start 2P, then as CSS.
  for (const list of ['', JSON.stringify(family) + ',', family + ',']) context.font = `${style} ${list}sans-serif`;
}

export function textImports(
  core: Core,
  backend: Backend,
  onLayOut: () => void,
): Record<string, (...values: number[]) => void> {
  let ruler: CanvasRenderingContext2D | undefined;
  const measure = (line: string) => ruler!.measureText(line).width;
  let last = { content: '', lines: [''], width: 0, lineHeight: 0, align: 0 };
  return {
    textLayOut(text, textLength, font, fontLength, size, bold, align, wrap, box) {
      setFont((ruler ??= scratch(1, 1)), `${bold ? 'bold ' : ''}${size}px`, core.text(font, fontLength));
      const content = core.text(text, textLength);
      let lines = content.split(/\r?\n/);
      if (wrap) lines = lines.flatMap((line) => wrapLines(line, (part) => measure(part) <= wrap));
      last = { content, lines, width: Math.max(...lines.map(measure)), lineHeight: size * lineSpacing, align };
      onLayOut();
      core.view.setFloat64(box, last.width, true);
      core.view.setFloat64(box + 8, last.lineHeight * lines.length, true);
    },
    textPaint(texture, x, y, width, height, scale, text, runsAddress, runCount) {
      const context = scratch(width, height);
      const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler!.measureText('');
      context.font = ruler!.font;
      const runs = readRuns(core, last.content, text, runsAddress, runCount);
      let start = 0;
      last.lines.forEach((line, row) => {
        const indent = ((last.width - measure(line)) * last.align) / 2;
        const baseline = (row + 0.5) * last.lineHeight + (ascent - descent) / 2;
        // Each line starts on a whole pixel, which keeps it sharp.
        context.setTransform(scale, 0, 0, scale, x + Math.round(indent * scale), y + Math.round(baseline * scale));
        start = last.content.indexOf(line, start);
        paintLine(context, line, start, runs, 2 * last.lineHeight);
        start += line.length;
      });
      backend.putLabel(texture, context.canvas);
    },
  };
}
