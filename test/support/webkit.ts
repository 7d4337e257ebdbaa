// Playwright drives only its own build of WebKit, so this speaks just enough WebDriver to drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'playwright/test';
import { freePort } from './free-port.js';

export const ENTER = '\uE007';

/** Needs a display. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 10_000 });
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }

  return {
    goto: (url: string) => call('POST', `${session}/url`, { url }),
    resize: (width: number, height: number) => call('POST', `${session}/window/rect`, { width, height }),
    evaluate: (action: string | ((...args: never[]) => unknown), ...args: unknown[]) =>
      call('POST', `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    /** Takes an element that `evaluate` returned. */
    click: (element: object) => call('POST', `${session}/element/${Object.values(element)[0]}/click`, {}),
    /** Types into whatever has the focus. */
    type(text: string) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return call('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => call('DELETE', session).finally(() => driver.kill()),
  };
}
