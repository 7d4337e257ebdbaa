import file from './tokens.json';

type Value = { hex: string } | { value: number; unit: string } | string[];
interface Token {
  $value: Value;
}
type Entry = Token | { light: Token; dark: Token };

function cssOf(entry: Entry): string {
  if ('light' in entry) return `light-dark(${cssOf(entry.light)},${cssOf(entry.dark)})`;
  const value = entry.$value;
  if (Array.isArray(value)) return value.join(',');
  return 'hex' in value ? value.hex : `${value.value}${value.unit}`;
}

/** One `--_name: var(--warmup-name, default)` for each design token. The package build inlines the result. */
export const declarations: string = Object.values(file)
  .flatMap((group) => Object.entries<Entry | string>(group))
  .map(([name, entry]) => (typeof entry === 'string' ? '' : `--_${name}:var(--warmup-${name},${cssOf(entry)});`))
  .join('');
