// Fits the shipped weights. The same titles always give the same weights.
import { featuresOf } from '../../core/agenda/kinds/features.js';
import type { Kind } from '../../core/agenda/kinds/kind.js';
import { fit } from '../../core/agenda/kinds/logistic.js';
import { MINUTE } from '../../core/time.js';
import type { Advisor, Labelled } from './examples.js';

const SEED = 23;
const PASSES = 60;
const MINUTES = [15, 30, 30, 45, 60, 60, 90];
/** A feature of one title alone is mostly somebody's surname, unless it is a word of an event that is no client's. */
const FEWEST_TITLES = 2;
/** A missed client costs more than a needless nudge. */
const CLIENT_WEIGHT = 1.5;

const varianceOf = (feature: string): number => (/^(?:term|fact|word):/.test(feature) ? 2 : 0.5);

/** Park and Miller's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** The event as written, and as another advisor might have it: of another length, or in another case. */
function variantsOf(event: Labelled, random: () => number): Labelled[] {
  const anyLength = (): string =>
    new Date((MINUTES[Math.floor(random() * MINUTES.length)] ?? 0) * MINUTE).toISOString();
  const title = random() < 0.3 ? event.title.toLowerCase() : event.title;
  const titleCase = event.title.replace(/(?<=\s)\p{Ll}(?=\p{Ll}{2})/gu, (letter) => letter.toUpperCase());
  return [
    event,
    { ...event, title, end: anyLength() },
    { ...event, title: random() < 0.4 ? titleCase : event.title, end: anyLength() },
  ];
}

/** The text of weights.json, with one feature to a line so that a change can be read. */
export function train(advisors: Advisor[]): string {
  const random = seeded(SEED);
  const events = advisors.flatMap(({ weeks }) => weeks.flat());
  const titlesWith = new Map<string, number>();
  const rows = events
    .flatMap((event) => {
      const variants = variantsOf(event, random).map((variant) => [...featuresOf(variant).keys()]);
      for (const name of new Set(variants.flat())) titlesWith.set(name, (titlesWith.get(name) ?? 0) + 1);
      return variants.map((features) => ({ features, kind: event.kind, weight: 1 / variants.length, order: random() }));
    })
    .sort((a, b) => a.order - b.order);
  const inOthers = new Set(rows.filter(({ kind }) => kind !== 'client').flatMap(({ features }) => features));
  const isKept = (name: string): boolean =>
    (titlesWith.get(name) ?? 0) >= FEWEST_TITLES || (name.startsWith('word:') && inOthers.has(name));

  const tell = (kind: Kind, from: Kind[]): Map<string, number> =>
    fit(
      rows
        .filter((row) => row.kind === kind || from.includes(row.kind))
        .map((row) => ({
          features: row.features.filter(isKept),
          isYes: row.kind === kind,
          weight: row.weight * (row.kind === 'client' ? CLIENT_WEIGHT : 1),
          offset: 0,
        })),
      varianceOf,
      PASSES,
    );
  const columns = [tell('client', ['travel', 'call', 'own']), tell('travel', ['call', 'own']), tell('call', ['own'])];

  const kept = [...titlesWith.keys()]
    .sort()
    .map((name) => ({ name, tenths: columns.map((weights) => Math.round(10 * (weights.get(name) ?? 0))) }))
    .filter(({ tenths }) => tenths.some((weight) => Math.abs(weight) > 1));
  return `{\n${kept.map(({ name, tenths }) => `${JSON.stringify(name)}: ${JSON.stringify(tenths)}`).join(',\n')}\n}\n`;
}
