import type { Point, Rectangle, Size } from 'electron';

interface Display {
  bounds: Rectangle;
  /** What the panels and the dock leave free. */
  workArea: Rectangle;
}

const CHAT_SIZE = { width: 420, height: 620 };
const GAP = 8;

const clamp = (value: number, low: number, high: number) => Math.round(Math.max(low, Math.min(value, high)));

function fitInside(area: Rectangle, { x, y, ...size }: Rectangle): Rectangle {
  const width = Math.min(size.width, area.width);
  const height = Math.min(size.height, area.height);
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

const centerOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });
const around = ({ x, y }: Point, size: Size) => ({ x: x - size.width / 2, y: y - size.height / 2, ...size });

function overlap(a: Rectangle, b: Rectangle) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Beside the tray's icon. Where that is unknown or on another display, in the corner that trays are usually in. */
export function placeTrayChat({ bounds, workArea }: Display, icon?: Rectangle): Rectangle {
  const hasTopPanel = workArea.y > bounds.y;
  const corner = { x: bounds.x + bounds.width, y: bounds.y + (hasTopPanel ? 0 : bounds.height) };
  const anchor = icon && overlap(icon, bounds) > 0 ? centerOf(icon) : corner;
  const area = around(centerOf(workArea), {
    width: workArea.width - 2 * GAP,
    height: workArea.height - 2 * GAP,
  });
  return fitInside(area, around(anchor, CHAT_SIZE));
}

/** Where the window was, moved wholly onto the display that shows most of it. If none does, centered on the primary. */
export function placeMainWindow(
  wanted: Size & Partial<Point>,
  displays: Display[],
  primary: Display,
): Rectangle {
  const { width, height, x = NaN, y = NaN } = wanted;
  const last = { x, y, width, height };
  const [home] = displays
    .map(({ workArea }) => workArea)
    .filter((area) => overlap(last, area) > 0)
    .sort((a, b) => overlap(last, b) - overlap(last, a));
  if (home) return fitInside(home, last);
  return fitInside(primary.workArea, around(centerOf(primary.workArea), { width, height }));
}
