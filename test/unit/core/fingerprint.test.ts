import { expect, test } from 'vitest';
import { fingerprint, shortHash } from '../../../core/fingerprint.js';

test.each([
  ['', '33niihzj4ux45', ''],
  ['Annual review', '3d019nuavcek6', '1rnf39y'],
  ['Révision 🌿', '5gqn9s1totvh', 'vs8jml'],
])('"%s" has the hashes that releases have stored', (text, long, short) => {
  expect([fingerprint(text), shortHash(text)]).toEqual([long, short]);
});
