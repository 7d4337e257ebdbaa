const EXAMPLE = '?origin=https://crm.example.com';
// The URL parser alone lets wildcards, lists and paths through.
const ONE_ORIGIN = /^https?:\/\/(?:[\p{L}\p{N}_.-]+|\[[\da-f:]+\])(?::\d+)?\/?$/iu;

/** Attributes that an address may set. Names and titles may not, because servers log addresses. */
export const OPTIONS = [
  'pace',
  'phrasing',
  'theme',
  'pattern',
  'rounds',
  'sound',
  'spoken',
  'discreet',
  'share-answers',
  'dir',
  'lang',
];

/** The one origin that the frame talks to, as browsers spell it. Throws, saying what to write instead. */
export function parentOriginOf(query: URLSearchParams): string {
  const [origin, ...others] = query.getAll('origin');
  if (!origin) throw new Error(`Its address must name the origin of the page around it, as in ${EXAMPLE}`);
  if (others.length > 0 || origin.includes('*')) {
    throw new Error(`Its address must name exactly one origin, with no wildcard, as in ${EXAMPLE}`);
  }
  if (!ONE_ORIGIN.test(origin) || !URL.canParse(origin)) {
    throw new Error(`The origin in its address must be a scheme and a host, with no path, as in ${EXAMPLE}`);
  }
  return new URL(origin).origin;
}
