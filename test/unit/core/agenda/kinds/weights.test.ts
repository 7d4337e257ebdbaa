import { expect, test } from 'vitest';
import { WEIGHTS } from '../../../../../core/agenda/kinds/weights.js';
import { trainingAdvisors } from '../../../../../scripts/kinds/examples.js';
import { train } from '../../../../../scripts/kinds/train.js';

test('the committed weights are those that `npm run train:kinds` writes', { timeout: 60_000 }, () => {
  expect(WEIGHTS.split('\n')).toEqual(train(trainingAdvisors()).split('\n'));
});
