// Mail filters and Google wrap an invitation's links in redirects of their own, often one inside another.

type Unwrapper = (url: URL, address: string) => string | null | undefined;

const DEEPEST_NESTING = 6;
const BASE64_URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

const inQuery: Unwrapper = ({ searchParams }) => searchParams.get('url') ?? searchParams.get('q');

/** Each `*` stands for the next of the characters that follow in base64, and `**A`, `**B`… for the next two, three… */
function fromProofpoint3(address: string): string | undefined {
  const [, link, encoded = ''] = /\/v3\/__(.+?)__(?:;([\w-]*)|$)/.exec(address) ?? [];
  const characters = [...atob(encoded.replaceAll('-', '+').replaceAll('_', '/'))];
  return link
    ?.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) =>
      characters.splice(0, run ? BASE64_URL.indexOf(run) + 2 : 1).join(''),
    )
    .replace(/^https:\/(?!\/)/i, 'https://');
}

const fromProofpoint: Unwrapper = ({ pathname, searchParams }, address) => {
  if (pathname.startsWith('/v3/')) return fromProofpoint3(address);
  const link = searchParams.get('u') ?? '';
  return pathname.startsWith('/v2/') ? decodeURIComponent(link.replaceAll('-', '%').replaceAll('_', '/')) : link;
};

/** By host and path. */
const WRAPPERS: [RegExp, Unwrapper][] = [
  [/^[\w.-]+\.safelinks\.protection\.(?:outlook\.com|office365\.us)\//, inQuery],
  [
    /^(?:statics\.teams\.cdn\.office\.net|teams\.public\.onecdn\.static\.microsoft)\/evergreen-assets\/safelinks\//,
    inQuery,
  ],
  [/^(?:www\.)?google\.(?:com|(?:com?\.)?[a-z]{2})\/url$/, inQuery],
  [/^urldefense(?:\.proofpoint)?\.(?:com|us)\/v[123]\//, fromProofpoint],
  [/^linkprotect\.cudasvc\.com\/url$/, ({ searchParams }) => searchParams.get('a')],
  [/^secure-web\.cisco\.com\//, ({ pathname }) => decodeURIComponent(pathname.replace(/^\/[^/]*\//, ''))],
];

function unwrapOnce(address: string): string | null | undefined {
  try {
    const url = new URL(address);
    return WRAPPERS.find(([place]) => place.test(url.hostname + url.pathname))?.[1](url, address);
  } catch {
    return undefined;
  }
}

/** Where a link really leads. One that is not wrapped, or whose wrapping is damaged, comes back as it is. */
export function unwrapLink(address: string, depth = 0): string {
  const inner = depth < DEEPEST_NESTING && unwrapOnce(address);
  return inner ? unwrapLink(inner, depth + 1) : address;
}
