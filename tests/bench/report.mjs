// How suites print what they measured.

/** Three significant digits, or all of a whole number. */
function format(value) {
  if (typeof value !== 'number') return String(value ?? '');
  return Number.isInteger(value) || Math.abs(value) >= 100
    ? Math.round(value).toLocaleString('en')
    : value.toPrecision(3);
}

export const report = {
  /** A Markdown table of objects, whose keys are the headings. */
  table(rows) {
    const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(format))];
    const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
    lines.splice(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    );
    console.log();
    for (const cells of lines) console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
    console.log();
  },

  /** Says whether a figure is within `{ atLeast }` or `{ atMost }`. A miss does not fail the run. */
  goal(what, value, { atLeast, atMost }) {
    const met = atLeast === undefined ? value <= atMost : value >= atLeast;
    const bound = atLeast === undefined ? `at most ${format(atMost)}` : `at least ${format(atLeast)}`;
    console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${format(value)} (goal: ${bound})`);
  },

  /** For what must hold however noisy the machine is. A failure fails the run. */
  check(what, holds) {
    console.log(`${holds ? 'ok    ' : 'FAILED'} ${what}`);
    if (!holds) process.exitCode = 1;
  },
};
