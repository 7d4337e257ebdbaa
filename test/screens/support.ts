import { ContextProvider } from '@lit/context';
import { screenContext, screenContextOf } from '../../components/extension/shared/screen.js';
import { provisionalOverview } from '../../core/extension/overview.js';
import { DEFAULT_SETTINGS } from '../../core/settings/settings.js';
import { afterThisTest, stub } from '../element/support/advisor.js';
import { realDelay } from '../element/support/fake-clock.js';
import { at } from '../support/meetings.js';

export { until } from '../element/support/advisor.js';
export { at, meeting } from '../support/meetings.js';

const tidy = (text) => (text ?? '').replace(/\s+/g, ' ').trim();

/** Every node that is drawn, through shadow roots and slots. */
function* drawn(node) {
  yield node;
  const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  for (const child of slotted.length > 0 ? slotted : (node.shadowRoot ?? node).childNodes) {
    if (child.localName !== 'style' && !child.hidden) yield* drawn(child);
  }
}

const textOf = (root) => tidy([...drawn(root)].map((node) => (node instanceof Text ? node.data : '')).join(''));

/**
 * Shows a screen, given as a tag or an element, with a fake host, and with the clock stopped at `now`.
 * `replies` answers commands by name, and may throw to refuse one. `overview.settings` holds only what differs.
 */
export async function showScreen(
  tag,
  {
    properties = {},
    overview = {},
    now = at('09:00'),
    maskChoice = {},
    beforeShown = undefined,
    replies = {},
    host: hostParts = {},
  } = {},
) {
  const calls = [];
  const send = async (name, ...input) => {
    calls.push({ name, input });
    return replies[name]?.(...input);
  };
  const recorded = ['requestHosts', 'openPanel', 'openOptions', 'openSetting', 'copyDiagnostic'].map((name) => [
    name,
    (...input) => send(name, ...input),
  ]);
  const setMaskChoice = (choice) => ((maskChoice = choice), screen.publish({}));
  const host = {
    send,
    setMaskChoice,
    viewer: { place: 'window 1', lock: 'page' },
    ...Object.fromEntries(recorded),
    ...hostParts,
  };
  let shown = { ...provisionalOverview({}, []), provisional: undefined, settings: DEFAULT_SETTINGS };
  stub(Date, 'now', () => now);

  const page = document.body.appendChild(document.createElement('div'));
  afterThisTest(() => page.remove());
  const provider = new ContextProvider(page, { context: screenContext });
  const element = Object.assign(typeof tag === 'string' ? document.createElement(tag) : tag, properties);

  const screen = {
    element,
    host,
    /** The first argument of each call of this command, or of this method of the host. */
    sent: (name) => calls.filter((call) => call.name === name).map(({ input }) => input[0]),
    text: () => textOf(page),
    all: (selector) => [...drawn(page)].filter((node) => node instanceof Element && node.matches(selector)),
    find: (selector) => screen.all(selector)[0],
    /** A button, link or label, by its words or its accessible name. */
    control: (name) =>
      screen.all('button, a, label, summary').find((each) => [textOf(each), each.ariaLabel, each.title].includes(name)),
    async click(...names) {
      for (const name of names) {
        if (!screen.control(name)) throw new Error(`No control "${name}" in: ${screen.text()}`);
        screen.control(name).click();
        await realDelay(0);
      }
    },
    async type(input, text) {
      input.value = text;
      input.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
      await realDelay(0);
    },
    /** Changes the overview, as the worker does. */
    async publish(change) {
      shown = { ...shown, ...change, settings: { ...shown.settings, ...change.settings } };
      const data = { overview: shown, host, now, maskChoice };
      // A page provides the context itself.
      if (element.provide) element.provide(data);
      else provider.setValue(screenContextOf(data));
      await realDelay(0);
    },
    setTime(instant) {
      now = instant;
      return screen.publish({});
    },
    close: () => page.remove(),
  };
  await screen.publish(overview);
  beforeShown?.();
  page.append(element);
  await realDelay(0);
  return screen;
}

/** Text and attributes, so tooltips and labels too, through every shadow root. */
export const markupOf = (root) =>
  [
    root.innerHTML,
    ...[root, ...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? markupOf(shadowRoot) : [])),
  ].join();
