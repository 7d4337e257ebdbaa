/** Each attribute that differs from its default. A switch that is on has an empty value. */
export type Attributes = Map<string, string>;

const SCRIPT = '<script type="module" src="/warmup-agent/warmup-agent.js"></script>';

function escapeValue(value: string): string {
  return value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The HTML that a host pastes into its page. */
export function writeTag(attributes: Attributes): string {
  const written = [...attributes].map(([name, value]) => (value ? `${name}="${escapeValue(value)}"` : name));
  const opening =
    written.length > 1 ? `<warmup-agent\n  ${written.join('\n  ')}\n>` : `<${['warmup-agent', ...written].join(' ')}>`;
  return `${SCRIPT}\n${opening}</warmup-agent>`;
}

/** A rule, because a strict Content Security Policy refuses a `style` attribute. */
export const writeStyle = (brand: string): string => `warmup-agent {\n  --warmup-brand: ${brand};\n}`;
