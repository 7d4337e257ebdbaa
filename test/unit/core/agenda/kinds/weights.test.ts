import { expect, test } from 'vitest';
import weights from '../../../../../core/agenda/kinds/weights.json';
import { trainingAdvisors } from '../../../../../scripts/kinds/examples.js';
import { train } from '../../../../../scripts/kinds/train.js';

test('the committed weights are those that `npm run train:kinds` writes', { timeout: 60_000 }, () => {
  expect(weights).toEqual(JSON.parse(train(trainingAdvisors())));
});
