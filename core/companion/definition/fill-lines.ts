import type { Companion } from './schema.js';

/** A definition with its name, greeting and crisis resource written into its lines. */
export function withLinesFilled(companion: Companion): Companion {
  const { identity, guardrails, script } = companion;
  const greeted = (line: string): string =>
    identity.greeting ? [identity.greeting, ...withoutOpening(line)].join('\n\n') : line;
  const lines = {
    ...script,
    welcome: greeted(script.welcome),
    briefWelcome: greeted(script.briefWelcome),
    crisis: script.crisis.replaceAll('{resource}', () => guardrails.crisisResource),
  };
  const named = <Value>(value: Value): Value =>
    JSON.parse(JSON.stringify(value), (_, text: unknown) =>
      typeof text === 'string'
        ? text.replaceAll('{name}', () => identity.name).replace(/\s*\n\s*\n\s*/g, '\n\n')
        : text,
    ) as Value;
  return {
    ...named({ ...companion, script: lines, identity: undefined }),
    identity: { ...identity, tagline: named(identity.tagline) },
  };
}

/** A welcome of one paragraph has no opening to give up. */
function withoutOpening(line: string): string[] {
  const paragraphs = line.split(/\n\s*\n/);
  return paragraphs.length > 1 ? paragraphs.slice(1) : paragraphs;
}
