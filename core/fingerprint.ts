/** FNV-1a over UTF-16 code units. Stored corrections and times hold hashes of both sizes, so neither can change. */
function fnv1a(text: string, bits: number, offset: bigint, prime: bigint): string {
  let hash = offset;
  for (let at = 0; at < text.length; at++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * prime);
  return BigInt.asUintN(bits, hash).toString(36);
}

/** Enough to recognise a meeting again without keeping its title or id. */
export const fingerprint = (text: string): string => fnv1a(text, 64, 0xcbf29ce484222325n, 0x100000001b3n);

/** For the ids that readers make up. It is empty for an empty text. */
export const shortHash = (text: string): string => text && fnv1a(text, 32, 0x811c9dc5n, 0x1000193n);
