// A terminal's screen, as tmux captures it, drawn as a small SVG.
import { colourNumbered } from '../../src/ui/draw/colours.js';

/** A cell's size. Shapes are drawn in half cells, so that each half block is one square. */
const [WIDTH, HEIGHT] = [8, 16];
const PLAIN = { fg: 253, bg: 233, isBold: false, isReversed: false };
/** Which of the two colours each half of a block has. */
const BLOCKS = { '▀': ['fg', 'bg'], '▄': ['bg', 'fg'], '█': ['fg', 'fg'] };

const hex = (number) => `#${colourNumbered(number).toString(16).padStart(6, '0')}`;

/** The style after some SGR codes. */
function restyled(style, codes) {
  const next = { ...style };
  while (codes.length > 0) {
    const code = codes.shift();
    if (code === 38 || code === 48) next[code === 38 ? 'fg' : 'bg'] = codes.splice(0, 2)[1];
    else if (code === 0) Object.assign(next, PLAIN);
    else if (code === 1 || code === 22) next.isBold = code === 1;
    else if (code === 7 || code === 27) next.isReversed = code === 7;
    else if (code === 39) next.fg = PLAIN.fg;
    else if (code === 49) next.bg = PLAIN.bg;
  }
  return next;
}

/** Each row's cells. */
function cellsOf(capture) {
  let style = PLAIN;
  return capture
    .replace(/\n$/, '')
    .split('\n')
    .map((line) =>
      [...line.matchAll(/\x1b\[([\d;]*)m|./gu)].flatMap(([character, codes]) => {
        if (codes !== undefined) style = restyled(style, codes.split(';').map(Number));
        const [fg, bg] = style.isReversed ? [style.bg, style.fg] : [style.fg, style.bg];
        return codes === undefined ? { character, fg, bg, isBold: style.isBold } : [];
      }),
    );
}

/** Stretches of neighbours that have the same key. */
function runsOf(cells, keyOf) {
  const runs = [];
  cells.forEach((cell, x) => {
    if (x > 0 && keyOf(cell) === keyOf(cells[x - 1])) runs.at(-1).cells.push(cell);
    else runs.push({ x, key: keyOf(cell), cells: [cell] });
  });
  return runs;
}

export function svgOf(capture, columns) {
  const rows = cellsOf(capture);
  const [shapes, texts] = [{}, []];
  rows.forEach((row, y) => {
    for (const half of [0, 1]) {
      for (const { x, key, cells } of runsOf(
        row,
        (cell) => cell[BLOCKS[cell.character]?.[half] ?? 'bg'],
      ))
        if (key !== PLAIN.bg)
          shapes[key] = `${shapes[key] ?? ''}M${x} ${2 * y + half}h${cells.length}`;
    }
    const inkOf = ({ character, fg, isBold }) =>
      character === ' ' || character in BLOCKS
        ? ''
        : `fill="${hex(fg)}"${isBold ? ' font-weight="bold"' : ''}`;
    for (const { x, key, cells } of runsOf(row, inkOf).filter((run) => run.key)) {
      const text = cells
        .map(({ character }) => character.replace(/[&<>]/, (mark) => `&#${mark.charCodeAt(0)};`))
        .join('');
      texts.push(
        `<text x="${x * WIDTH}" y="${y * HEIGHT + 12}" textLength="${cells.length * WIDTH}" ${key}>${text}</text>`,
      );
    }
  });
  const paths = Object.entries(shapes).map(
    ([colour, d]) => `<path stroke="${hex(Number(colour))}" d="${d}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns * WIDTH} ${rows.length * HEIGHT}" width="${columns * WIDTH}" height="${rows.length * HEIGHT}">
<rect width="100%" height="100%" fill="${hex(PLAIN.bg)}"/>
<g transform="scale(${WIDTH}) translate(0 .5)" shape-rendering="crispEdges">${paths.join('')}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3">${texts.join('')}</g>
</svg>
`;
}
