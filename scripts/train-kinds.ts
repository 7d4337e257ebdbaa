// Rewrites the shipped weights from the titles in kinds/training/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { trainingAdvisors } from './kinds/examples.js';
import { train } from './kinds/train.js';

writeFileSync(join(import.meta.dirname, '../core/agenda/kinds/weights.json'), train(trainingAdvisors()));
