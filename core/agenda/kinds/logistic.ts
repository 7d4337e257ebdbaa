// Logistic regression, for the shipped weights and for the advisor's own.

export interface Example<Feature> {
  features: Feature[];
  isYes: boolean;
  /** How much it counts: 1 for an ordinary example. */
  weight: number;
  /** The score that other weights give it already. */
  offset: number;
}

const LARGE_PRIME = 1_000_003;

export const probability = (score: number): number => 1 / (1 + Math.exp(-score));

/**
 * Fits by dual coordinate ascent (Shalev-Shwartz and Zhang, 2013), which has no learning rate to tune. The examples
 * should be in no meaningful order. The greater a feature's variance, the less evidence it takes to move its weight.
 */
export function fit<Feature>(
  examples: Example<Feature>[],
  varianceOf: (feature: Feature) => number,
  passes: number,
): Map<Feature, number> {
  const indexes = new Map<Feature, number>();
  const variances: number[] = [];
  const indexOf = (feature: Feature): number => {
    let index = indexes.get(feature);
    if (index === undefined) indexes.set(feature, (index = variances.push(varianceOf(feature)) - 1));
    return index;
  };
  const rows = examples.map(({ features, isYes, weight, offset }) => {
    const own = features.map(indexOf);
    const curvature = (weight * own.reduce((sum, index) => sum + (variances[index] ?? 0), 0)) / 4;
    return { own, target: Number(isYes), weight, offset, curvature, dual: 0 };
  });

  const values = new Float64Array(variances.length);
  const improve = (row?: (typeof rows)[number]): void => {
    if (!row) return;
    let score = row.offset;
    for (const index of row.own) score += values[index] ?? 0;
    const step = (row.weight * (row.target - probability(score)) - row.dual) / (1 + row.curvature);
    row.dual += step;
    for (const index of row.own) values[index] = (values[index] ?? 0) + step * (variances[index] ?? 0);
  };
  // In one order the weights swing for thousands of passes. A stride that is prime to the count gives each pass its own.
  for (let pass = 0, stride = 1; pass < passes; pass++, stride = (stride * LARGE_PRIME) % rows.length) {
    for (let at = 0; at < rows.length; at++) improve(rows[(at * stride) % rows.length]);
  }
  return new Map([...indexes].map(([feature, index]) => [feature, values[index] ?? 0]));
}
