import { intentionInLink } from '../../core/phone-link.js';
import type { PhonePolicy } from '../../core/settings/phone-policy.js';
import { chooseLanguage } from '../../core/translation/languages.js';
import { PhonePage } from './phone-page.js';
import { SENTENCES } from './sentences.js';

/** Built into this script, so that the page cannot open without the firm's rules. */
declare const PHONE_POLICY: PhonePolicy;

const language = chooseLanguage(PHONE_POLICY.defaults.language ?? 'auto', ...navigator.languages);
document.documentElement.lang = language;
document.title = SENTENCES[language].title;
(document.querySelector('[rel=manifest]') as HTMLLinkElement).href = `manifest.${language}.json`;

const main = document.querySelector('main') as HTMLElement;
const page = main.appendChild(new PhonePage(PHONE_POLICY, SENTENCES[language]));

function takeIntention(): void {
  const intention = intentionInLink(location.href);
  history.replaceState(null, '', location.pathname + location.search);
  if (intention) page.breatheWith(intention);
}
takeIntention();
addEventListener('hashchange', takeIntention);

/** A keyboard covers the page without resizing it. A pinch shrinks the same viewport, and must move nothing. */
function fitAboveKeyboard(): void {
  const { height, offsetTop, scale } = visualViewport as VisualViewport;
  if (scale < 1.01) Object.assign(main.style, { height: `${height}px`, top: `${offsetTop}px` });
}
visualViewport?.addEventListener('resize', fitAboveKeyboard);
visualViewport?.addEventListener('scroll', fitAboveKeyboard);

// An installed page can stay open for weeks, so it looks for an update whenever it is put away or brought back.
let isOutdated = false;
function reloadIfOutdated(): void {
  if (isOutdated && !page.isInUse) location.reload();
}
navigator.serviceWorker.addEventListener('controllerchange', () => {
  isOutdated = true;
  reloadIfOutdated();
});
void navigator.serviceWorker.register('service-worker.js').then((registration) => {
  const lookForUpdate = (): void => {
    reloadIfOutdated();
    // It fails when the phone is offline.
    registration.update().catch(() => undefined);
  };
  // WebKit does not always look by itself when a page opens.
  lookForUpdate();
  document.addEventListener('visibilitychange', lookForUpdate);
});
