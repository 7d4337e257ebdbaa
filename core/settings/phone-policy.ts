// The part of a firm's policy that holds on the phone page. The page may be public, so it is given no other.
import type { Policy } from './policy.js';
import type { Settings } from './settings.js';

const ON_THE_PHONE = [
  'language',
  'theme',
  'pace',
  'phrasing',
  'pattern',
  'rounds',
  'sound',
  'spoken',
  'myIntentions',
] as const;

type PhoneSettings = Partial<Pick<Settings, (typeof ON_THE_PHONE)[number]>>;

export interface PhonePolicy {
  companion?: object;
  defaults: PhoneSettings;
  locked: PhoneSettings;
}

export function phonePolicy({ values, locked }: Policy, companion?: object): PhonePolicy {
  const given = Object.entries(values).filter(([name]) => ON_THE_PHONE.some((each) => each === name));
  const fixed = given.filter(([name]) => locked.some((each) => each === name));
  return { companion, defaults: Object.fromEntries(given), locked: Object.fromEntries(fixed) };
}
