/** A small seeded generator (a 32-bit linear congruence, of which only the high bits are used). */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const int = (least, most) => least + Math.floor(next() * (most - least + 1));
  return { int, chance: (probability) => next() < probability, pick: (items) => items[int(0, items.length - 1)] };
}
