// An error, with its place in the game's source. The server, the page and the playground all word it alike.

export interface Problem {
  message: string;
  file?: string;
  /** Both count from 1. */
  line?: number;
  column?: number;
  /** The lines round it, numbered. */
  excerpt?: string;
}

export interface StackPlace {
  url: string;
  line: number;
  column: number;
}

/** The calls that led to an error, the innermost first, as any browser lists them. */
export function placesIn(stack: string): StackPlace[] {
  const frames = stack.matchAll(/(?:^\s*at (?:async )?(?:.*? \()?|@)(\w+:[^\s()]+):(\d+):(\d+)\)?$/gm);
  return [...frames].map(([, url, line, column]) => ({ url, line: +line, column: +column }));
}

export function excerptOf(source: string, line: number, column?: number): string {
  const longest = 160;
  const lines = source.split(/\r?\n/);
  const first = Math.max(1, line - 2);
  const width = String(line + 2).length;
  return lines
    .slice(first - 1, line + 2)
    .map((text, i) => {
      const shown = `${first + i === line ? '>' : ' '} ${String(first + i).padStart(width)} | ${text.slice(0, longest)}`;
      if (first + i !== line || !column || column > longest) return shown;
      return `${shown}\n  ${' '.repeat(width)} | ${text.slice(0, column - 1).replace(/[^\t]/g, ' ')}^`;
    })
    .join('\n');
}

export function wordsFor({ message, file, line, column, excerpt }: Problem): string {
  const place = [file, line, column].filter(Boolean).join(':');
  return `${place && `${place}: `}${message}${excerpt ? `\n\n${excerpt}` : ''}`;
}

/** One whose place is known already. */
export class SourceError extends Error {
  constructor(readonly problem: Problem) {
    super(wordsFor({ ...problem, excerpt: undefined }));
  }
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ['Error', 'GrazeError'].includes(error.name) ? error.message : `${error.name}: ${error.message}`;
}
