// `warmup-agent/companion`
export { defaultCompanion, parseCompanion } from './parse.js';
export type { Companion } from './schema.js';
export { warmth, type Tier, type WarmthInput } from './warmth.js';
