// Where the panels go: beside and below the game if there is room, and over its edges if not. In CSS pixels.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Places {
  side: Box;
  bar: Box;
  /** What a game that can shrink should give up at its right and its bottom, to stay in sight. */
  right: number;
  bottom: number;
}

const sideWidth = 336;
const sideHeight = 600;
const leastSideHeight = 400;
const leastBarWidth = 320;

const rightOf = (box: Box) => box.x + box.width;
const bottomOf = (box: Box) => box.y + box.height;
/** Where the limits cross, the lower one holds. */
const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));

function fromEdges(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < rightOf(box) && y >= box.y && y < bottomOf(box);
}

export function shared(a: Box, b: Box): Box {
  const [right, bottom] = [Math.min(rightOf(a), rightOf(b)), Math.min(bottomOf(a), bottomOf(b))];
  return fromEdges(Math.max(a.x, b.x), Math.max(a.y, b.y), right, bottom);
}

export function around(...boxes: Box[]): Box {
  const least = (edge: (box: Box) => number) => Math.min(...boxes.map(edge));
  const most = (edge: (box: Box) => number) => Math.max(...boxes.map(edge));
  return fromEdges(
    least((box) => box.x),
    least((box) => box.y),
    most(rightOf),
    most(bottomOf),
  );
}

/** The part of the window that is this game's. The space between two games goes to the left or upper one. */
export function roomFor(game: Box, window: Box, others: Box[]): Box {
  let [left, top, right, bottom] = [window.x, window.y, rightOf(window), bottomOf(window)];
  for (const other of others) {
    if (other.y >= bottomOf(game)) bottom = Math.min(bottom, other.y);
    else if (bottomOf(other) <= game.y) top = Math.max(top, game.y);
    else if (other.x >= rightOf(game)) right = Math.min(right, other.x);
    else if (rightOf(other) <= game.x) left = Math.max(left, game.x);
  }
  return fromEdges(left, top, right, bottom);
}

// A game gives up height only if no scrolling could show it and the panels together.
function heightToGiveUp(game: Box, room: Box, below: number): number {
  const covered = bottomOf(game) + below - bottomOf(room);
  return game.height + below > room.height - 16 ? clamp(covered, 0, below) : 0;
}

function stacked(game: Box, room: Box, barHeight: number): Places {
  const width = Math.min(room.width, Math.max(game.width, sideWidth));
  const x = clamp(game.x, room.x, rightOf(room) - width);
  const height = clamp(bottomOf(room) - bottomOf(game) - barHeight, Math.round(room.height * 0.36), sideHeight);
  const y = clamp(bottomOf(game), room.y, bottomOf(room) - height - barHeight);
  return {
    bar: { x, y, width, height: barHeight },
    side: { x, y: y + barHeight, width, height },
    right: 0,
    bottom: heightToGiveUp(game, room, height + barHeight),
  };
}

function sideBySide(game: Box, room: Box, barHeight: number): Places {
  const onLeft = rightOf(room) - rightOf(game) < sideWidth && game.x - room.x >= sideWidth;
  const beside = Math.max(rightOf(game), game.x + leastBarWidth);
  const x = onLeft ? game.x - sideWidth : Math.min(beside, rightOf(room) - sideWidth);
  const y = clamp(game.y, room.y, bottomOf(room) - leastSideHeight);
  const height = Math.min(bottomOf(room) - y, Math.max(game.height + barHeight, sideHeight));
  const barY = clamp(bottomOf(game), room.y, bottomOf(room) - barHeight);
  const barLeft = Math.max(room.x, onLeft ? game.x : Math.min(game.x, x - leastBarWidth));
  const barRight = onLeft ? Math.min(beside, rightOf(room)) : x;
  return {
    side: { x, y, width: sideWidth, height },
    bar: fromEdges(barLeft, barY, barRight, barY + barHeight),
    right: onLeft ? 0 : clamp(rightOf(game) - x, 0, sideWidth),
    bottom: heightToGiveUp(game, room, barHeight),
  };
}

export function placePanels(game: Box, room: Box, forFingers: boolean): Places {
  const isWide = room.width >= sideWidth + leastBarWidth || room.width > room.height * 1.5;
  return (isWide ? sideBySide : stacked)(game, room, forFingers ? 88 : 72);
}
