// Rewrites the crisis check's weights from the answers in crisis/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { train } from './crisis/train.js';

const path = join(import.meta.dirname, '../core/language/crisis-signs/weights.json');
writeFileSync(path, `${JSON.stringify(train(), null, 2)}\n`);
