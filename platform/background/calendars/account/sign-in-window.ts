import { browser } from 'wxt/browser';
import { CalendarError, OFFLINE } from '../../../../core/calendar/failure.js';
import { SIGN_IN_ENDED, SIGN_IN_UNFINISHED } from '../../../../core/calendar/graph/failures.js';
import type { SignInWindow } from '../../../../core/calendar/graph/sign-in.js';
import { SECOND } from '../../../../core/time.js';

/** Microsoft's page may redirect by script. Chrome can wait for that, and Firefox refuses to be asked. */
const WAIT_FOR_SCRIPT = import.meta.env.FIREFOX
  ? {}
  : { abortOnLoadForNonInteractive: false, timeoutMsForNonInteractive: 15 * SECOND };

const STAY_AWAKE_EVERY = 20 * SECOND;

/** The browser's own window for a sign-in. Unless it is `interactive`, nothing is ever shown. */
export const signInWindow = (interactive: boolean): SignInWindow => ({
  redirectUrl: browser.identity.getRedirectURL(),
  async open(url) {
    // A password and a second factor take longer than an idle worker lives, and any call counts as work.
    const awake = setInterval(() => void browser.runtime.getPlatformInfo(), STAY_AWAKE_EVERY);
    const redirected = await browser.identity
      .launchWebAuthFlow({ url, interactive, ...(!interactive && WAIT_FOR_SCRIPT) })
      .catch(() => undefined);
    clearInterval(awake);
    if (redirected) return redirected;
    throw new CalendarError(!navigator.onLine ? OFFLINE : interactive ? SIGN_IN_UNFINISHED : SIGN_IN_ENDED);
  },
});
