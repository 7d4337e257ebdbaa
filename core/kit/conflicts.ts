// Policies in which every value is valid, and which still cannot do what they say.
import { mostRounds } from '../ritual/options.js';
import type { Policy, PolicyProblem } from '../settings/policy.js';
import { DEFAULT_SETTINGS, type SettingName } from '../settings/settings.js';

const NEEDS_HISTORY = 'cannot be on while journal or answerHistory is locked off';

/** `given` is the policy as written, and `policy` is what the extension makes of it. */
export function conflictsIn(given: Record<string, unknown>, policy: Policy): PolicyProblem[] {
  const settings = { ...DEFAULT_SETTINGS, ...policy.values };
  const { usage, usageEndpoint, model, modelUrl, modelName, workingHoursOnly, workDays, pattern, rounds } = settings;
  const isLockedOff = (name: SettingName): boolean => !settings[name] && policy.locked.includes(name);
  const checks: [isBroken: boolean, key: string, problem: string][] = [
    [usage && !usageEndpoint, 'usage', 'is on, but there is no usageEndpoint to send to'],
    [model === 'endpoint' && !modelUrl, 'model', 'is "endpoint", but there is no modelUrl'],
    [model === 'endpoint' && !modelName.trim(), 'model', 'is "endpoint", but there is no modelName'],
    [workingHoursOnly && workDays.length === 0, 'workingHoursOnly', 'is on, but workDays is empty'],
    [
      isLockedOff('readFeeds') && policy.feedAddresses.length > 0,
      'feedAddresses',
      'cannot be read while readFeeds is locked off',
    ],
    [
      isLockedOff('readPages') && policy.calendarSites.length > 0,
      'calendarSites',
      'cannot be read while readPages is locked off',
    ],
    [
      'pattern' in given && rounds > mostRounds(pattern),
      'rounds',
      `must be at most ${mostRounds(pattern)} for the pattern ${pattern}`,
    ],
    [given.carryIntention === true && !settings.carryIntention, 'carryIntention', NEEDS_HISTORY],
    [given.myIntentions === true && !settings.myIntentions, 'myIntentions', NEEDS_HISTORY],
  ];
  return checks.filter(([isBroken]) => isBroken).map(([, key, problem]) => ({ key, message: `${key} ${problem}.` }));
}
