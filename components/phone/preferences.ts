// All that the phone remembers.
import * as v from 'valibot';

const KEY = 'warmup-phone';

/** A damaged value costs only itself. */
const PreferencesSchema = v.object({
  pace: v.fallback(v.optional(v.picklist(['full', 'brief', 'quick', 'breath'])), undefined),
  sound: v.fallback(v.optional(v.boolean()), undefined),
  pinnedIntentions: v.fallback(v.optional(v.array(v.string())), undefined),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export function readPreferences(): Preferences {
  try {
    return v.parse(PreferencesSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    // A browser that blocks storage still gets its warm-up.
    return {};
  }
}

export const savePreferences = (preferences: Preferences): void =>
  localStorage.setItem(KEY, JSON.stringify(preferences));
