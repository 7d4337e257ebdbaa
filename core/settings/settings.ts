import * as v from 'valibot';
import { CLOUD_NAMES } from '../calendar/graph/app.js';
import { isZone } from '../calendar/zone.js';
import { grantablePattern, serviceUrl } from '../network/address.js';
import { LANGUAGES } from '../translation/languages.js';
import { parseNamed } from '../validate.js';

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check((n) => Number.isInteger(n) && n >= least && n <= most, `must be a whole number from ${least} to ${most}`),
  );

const words = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(100, 'must be at most 100 characters'))),
  v.maxLength(200, 'must hold at most 200 entries'),
);
const timeOfDay = v.pipe(v.string(), v.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 08:30'));
const zoneOrNone = v.pipe(
  v.string(),
  v.check((zone) => zone === '' || isZone(zone), 'must be a time zone such as America/New_York'),
);

function isPlainAddress(address: string): boolean {
  try {
    const url = serviceUrl(address);
    grantablePattern(url);
    return !url.username && !url.password;
  } catch {
    return false;
  }
}
const addressOrNone = v.pipe(
  v.string(),
  v.check(
    (address) => address === '' || isPlainAddress(address),
    'must be an https: address (or http: at localhost or 127.0.0.1) with no password in it',
  ),
);

const clientIdOrNone = v.pipe(
  v.string(),
  v.regex(/^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})?$/i, 'must be an id of 36 characters, with its hyphens'),
);
const tenantOrNone = v.pipe(
  v.string(),
  v.regex(/^(?:[a-z\d][a-z\d.-]{0,252})?$/i, 'must be a directory’s id, or a domain such as example.com'),
);

export const SettingsSchema = v.object({
  nudge: v.boolean(),
  leadMinutes: wholeNumber(1, 15),
  notifyDuringMeetings: v.boolean(),
  nudgeWindow: v.boolean(),
  titleInNotification: v.boolean(),
  workingHoursOnly: v.boolean(),
  workStart: timeOfDay,
  workEnd: timeOfDay,
  /** Sunday is 0. */
  workDays: v.array(wholeNumber(0, 6)),

  includeWords: words,
  onlyIncluded: v.boolean(),
  excludeWords: words,
  excludeTitles: words,

  readPages: v.boolean(),
  readFeeds: v.boolean(),
  rememberTimes: v.boolean(),
  learnFromAnswers: v.boolean(),
  openCalendarAtStart: v.boolean(),
  calendarTimeZone: zoneOrNone,

  readMicrosoft: v.boolean(),
  microsoftClientId: clientIdOrNone,
  microsoftTenant: tenantOrNone,
  microsoftCloud: v.picklist(CLOUD_NAMES),

  language: v.picklist(['auto', ...LANGUAGES]),
  theme: v.picklist(['auto', 'light', 'dark']),
  pace: v.picklist(['full', 'brief', 'quick']),
  phrasing: v.picklist(['verbatim', 'natural']),
  pattern: v.picklist(['4-7-8', '4-6', 'box', 'sigh']),
  rounds: wholeNumber(1, 10),
  sound: v.boolean(),
  spoken: v.boolean(),
  meetingContext: v.boolean(),
  discreet: v.boolean(),
  resume: v.boolean(),
  carryIntention: v.boolean(),
  myIntentions: v.boolean(),

  journal: v.boolean(),
  answerHistory: v.boolean(),
  /** 0 keeps entries until they are deleted. */
  retentionDays: wholeNumber(0, 3650),

  model: v.picklist(['off', 'on-device', 'endpoint']),
  modelUrl: addressOrNone,
  modelName: v.string(),

  usage: v.boolean(),
  usageEndpoint: addressOrNone,

  phoneAddress: addressOrNone,
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
export type SettingName = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  nudge: true,
  leadMinutes: 5,
  notifyDuringMeetings: false,
  nudgeWindow: false,
  titleInNotification: false,
  workingHoursOnly: false,
  workStart: '08:00',
  workEnd: '18:00',
  workDays: [1, 2, 3, 4, 5],

  includeWords: [],
  onlyIncluded: false,
  excludeWords: [],
  excludeTitles: [],

  readPages: true,
  readFeeds: true,
  rememberTimes: true,
  learnFromAnswers: true,
  openCalendarAtStart: false,
  calendarTimeZone: '',

  readMicrosoft: true,
  microsoftClientId: '',
  microsoftTenant: '',
  microsoftCloud: 'global',

  language: 'auto',
  theme: 'auto',
  pace: 'full',
  phrasing: 'natural',
  pattern: '4-7-8',
  rounds: 3,
  sound: false,
  spoken: false,
  meetingContext: true,
  discreet: true,
  resume: false,
  carryIntention: false,
  myIntentions: true,

  journal: false,
  answerHistory: false,
  retentionDays: 0,

  model: 'off',
  modelUrl: '',
  modelName: '',

  usage: false,
  usageEndpoint: '',

  phoneAddress: '',
};

export const isSettingName = (name: string): name is SettingName => Object.hasOwn(SettingsSchema.entries, name);

/** The values that are valid. A damaged one costs only itself. */
export function validSettings(values: Record<string, unknown>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => isSettingName(name) && v.is(SettingsSchema.entries[name], value)),
  );
}

/** Throws naming each bad value. */
export const parseSettingsChange = (change: unknown): Partial<Settings> =>
  parseNamed(v.partial(v.strictObject(SettingsSchema.entries)), change, 'Setting');
