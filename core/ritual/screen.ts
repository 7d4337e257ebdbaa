export type { RitualState as ScreenState } from './state.js';
