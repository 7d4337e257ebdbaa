// Logistic regression, for the shipped weights and for the advisor's own.

export interface Example {
  features: string[];
  isYes: boolean;
  /** How much it counts: 1 for an ordinary example. */
  weight: number;
  /** The score that other weights give it already. */
  offset: number;
}

export const probability = (score: number): number => 1 / (1 + Math.exp(-score));

/**
 * Fits by dual coordinate ascent (Shalev-Shwartz and Zhang, 2013), which has no learning rate to tune. The examples
 * should be in no meaningful order. The greater a feature's variance, the less evidence it takes to move its weight.
 */
export function fit(examples: Example[], varianceOf: (feature: string) => number, passes: number): Map<string, number> {
  const cells = new Map<string, { value: number; variance: number }>();
  const rows = examples.map((example) => {
    const own = example.features.map((feature) => {
      let cell = cells.get(feature);
      if (!cell) cells.set(feature, (cell = { value: 0, variance: varianceOf(feature) }));
      return cell;
    });
    const curvature = (example.weight * own.reduce((sum, { variance }) => sum + variance, 0)) / 4;
    return { example, own, curvature, dual: 0 };
  });

  for (let pass = 0; pass < passes; pass++) {
    for (const row of rows) {
      const { isYes, weight, offset } = row.example;
      let score = offset;
      for (const cell of row.own) score += cell.value;
      const step = (weight * (Number(isYes) - probability(score)) - row.dual) / (1 + row.curvature);
      row.dual += step;
      for (const cell of row.own) cell.value += step * cell.variance;
    }
  }
  return new Map([...cells].map(([feature, { value }]) => [feature, value]));
}
