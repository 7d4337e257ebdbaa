import { MICROSOFT, type MicrosoftAccount } from '../../../core/agenda/feeds.js';
import { fetchOwner } from '../../../core/calendar/graph/requests.js';
import { signIn } from '../../../core/calendar/graph/sign-in.js';
import { FaultError } from '../../../core/faults.js';
import { savedSubscriptions, saveSubscription } from '../../storage/secrets.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Task, task } from '../work.js';
import { read, readingOf, record } from './feeds.js';
import { microsoftApp } from './microsoft-app.js';
import { forgetCalendars } from './readings.js';
import { signInWindow } from './sign-in-window.js';

const savedAccount = async (): Promise<MicrosoftAccount | undefined> =>
  (await savedSubscriptions()).find((each) => each.kind === 'microsoft');

async function askForAccount(): Promise<MicrosoftAccount> {
  const settings = await currentSettings();
  const app = microsoftApp(settings);
  if (!settings.readMicrosoft) throw new FaultError({ code: 'microsoft-off' });
  if (!app) throw new FaultError({ code: 'microsoft-app-missing' });
  const hint = (await savedAccount())?.ownerEmail;
  const tokens = await signIn(app, signInWindow(true), hint ? { hint } : { prompt: 'select_account' });
  return { ...MICROSOFT, app, ownerEmail: await fetchOwner(app, tokens.access), tokens };
}

/** A second click joins the sign-in whose window is already open. */
let underWay: Promise<MicrosoftAccount> | undefined;

export async function signInWithMicrosoft(): Promise<Task> {
  const account = await (underWay ??= askForAccount().finally(() => (underWay = undefined)));
  return task(readingOf(account.id), async () => {
    const outcome = await read(account);
    return change(async () => {
      const earlier = await savedAccount();
      if (earlier && earlier.ownerEmail !== account.ownerEmail) await forgetCalendars((id) => id === account.id);
      await saveSubscription(account);
      await record(account, outcome);
    });
  });
}
