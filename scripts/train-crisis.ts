// Rewrites the crisis check's weights from the answers in crisis/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { train } from './crisis/train.js';

const filepath = join(import.meta.dirname, '../core/language/crisis-signs/weights.ts');
const source = `// Written by \`npm run train:crisis\`, and read by ../crisis-score.ts.
export const WEIGHTS = ${JSON.stringify(train(), null, 2)};`;
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
