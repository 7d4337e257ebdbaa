import '../../../components/warmup-agent/index.js';
import { fakeClock, realDelay } from './fake-clock.js';

export const ANSWERS = ['an annual review', 'to slow down', 'heard'];

const cleanUps: (() => void)[] = [];
export const afterThisTest = (cleanUp: () => void) => void cleanUps.push(cleanUp);
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  await realDelay(0);
});

export function useFakeClock() {
  const clock = fakeClock();
  afterThisTest(clock.restore);
  return clock;
}

/** Replaces a property for one test. */
export function stub(target: object, name: string, value: unknown) {
  const original = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
  afterThisTest(() =>
    original ? Object.defineProperty(target, name, original) : Reflect.deleteProperty(target, name),
  );
}

/** Waits for something that a lazy controller brings. */
export async function until(isTrue: () => unknown) {
  for (let tries = 0; !isTrue(); tries++) {
    if (tries > 1000) throw new Error(`Never came true: ${isTrue}`);
    await realDelay(10);
  }
}

const tidy = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

/** Puts an element on the page, and returns the means to use it as an advisor would. */
export async function mount(attributes = '', children = '') {
  const page = document.body.appendChild(document.createElement('main'));
  afterThisTest(() => page.remove());
  page.innerHTML = `<warmup-agent ${attributes}>${children}</warmup-agent>`;
  const element = page.querySelector('warmup-agent');
  const events: CustomEvent[] = [];
  for (const type of ['start', 'stage', 'end', 'preference']) {
    element.addEventListener(`warmup-${type}`, (event) => events.push(event as CustomEvent));
  }
  await element.updateComplete;
  const root = element.renderRoot as ShadowRoot;

  const advisor = {
    page,
    element,
    root,
    events,
    reports: () => events.filter(({ type }) => type === 'warmup-end').map(({ detail }) => detail),
    part: (name: string) => root.querySelector<HTMLElement>(`[part=${name}]`),
    text: (name = 'frame') => tidy(advisor.part(name).textContent),
    ringAnimations: () => root.querySelector('.ring')?.getAnimations() ?? [],
    input: () => root.querySelector('input'),
    button: (name: string) => [...root.querySelectorAll('button')].find((button) => tidy(button.textContent) === name),
    async click(...names: string[]) {
      for (const name of names) {
        if (!advisor.button(name)) throw new Error(`No button "${name}" in: ${advisor.text()}`);
        advisor.button(name).click();
        await element.updateComplete;
      }
    },
    type(text: string) {
      advisor.input().value = text;
      advisor.input().dispatchEvent(new InputEvent('input'));
    },
    async answer(...texts: string[]) {
      for (const text of texts) {
        advisor.type(text);
        await advisor.click('Send');
      }
    },
    async reachOffer(answers = ANSWERS) {
      await advisor.click("Yes, I'm ready");
      await advisor.answer(...answers);
    },
    async startBreathing() {
      await advisor.reachOffer();
      await advisor.click("Yes, let's do it", 'Begin breathing');
    },
    async finish(answers = ANSWERS) {
      await advisor.reachOffer(answers);
      await advisor.click("No thanks, I'm ready");
    },
    async press(key: string, init: KeyboardEventInit = {}, target: Element = root.activeElement ?? document.body) {
      target.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true, ...init }),
      );
      await element.updateComplete;
    },
  };
  return advisor;
}
