const WIDTH_PX = 380;
const HEIGHT_PX = 560;
/** With less room than this above and below, the panel covers the pill. */
const LEAST_HEIGHT_PX = 440;
const GAP_PX = 8;

type Size = Pick<DOMRect, 'width' | 'height'>;
type Box = Size & Pick<DOMRect, 'left' | 'top'>;

const within = (value: number, room: number): number => Math.max(GAP_PX, Math.min(value, room - GAP_PX));

/** Where the panel goes: on the pill's roomier side, towards the middle, and always inside the viewport. */
export function placePanel(pill: Box, viewport: Size): Box {
  const pillBottom = pill.top + pill.height;
  const [above, below] = [pill.top - 2 * GAP_PX, viewport.height - pillBottom - 2 * GAP_PX];
  const room = Math.max(above, below);
  const width = Math.min(WIDTH_PX, viewport.width - 2 * GAP_PX);
  const height = Math.min(HEIGHT_PX, room < LEAST_HEIGHT_PX ? HEIGHT_PX : room, viewport.height - 2 * GAP_PX);
  const top = below >= Math.min(above, height) ? pillBottom + GAP_PX : pill.top - GAP_PX - height;
  const left = pill.left + pill.width / 2 > viewport.width / 2 ? pill.left + pill.width - width : pill.left;
  return { width, height, left: within(left, viewport.width - width), top: within(top, viewport.height - height) };
}
