// Rewrites the shipped weights from the titles in kinds/training/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { trainingAdvisors } from './kinds/examples.js';
import { train } from './kinds/train.js';

const source = `// Written by \`npm run train:kinds\`. Text costs a worker nothing until it is first read.
// Each line is a feature, and in tenths its weights for a client, for travel and for a call.
export const WEIGHTS = \`${train(trainingAdvisors())}\`;
`;
writeFileSync(join(import.meta.dirname, '../core/agenda/kinds/weights.ts'), source);
