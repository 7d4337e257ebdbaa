import { EXTENSION, runBrowser } from './open-browser.js';
import { serveSite } from './site.js';
import { allPassed, BUILD_STEPS, exitWith, runEach } from './steps.js';

const USUAL_PORT = 4780;

function howToLoad(crmUrl: string): string {
  return `
Still serving the sample CRM at ${crmUrl}

To load the extension in your own Chrome or Edge:
  1. Open chrome://extensions (in Edge, edge://extensions) and turn on Developer mode.
  2. Choose "Load unpacked" and pick ${EXTENSION}

Press Ctrl-C to stop.`;
}

async function main(): Promise<void> {
  if (!allPassed(await runEach(BUILD_STEPS))) throw new Error('Nothing was started, because the build failed.');

  const site = await serveSite(USUAL_PORT);
  const stopping = new AbortController();
  stopping.signal.addEventListener('abort', () => void site.close());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());

  const crmUrl = `${site.url}/crm/`;
  console.log(`\nThe sample CRM is at ${crmUrl} (Ctrl-C stops everything)`);
  const ending = await runBrowser(crmUrl, stopping.signal).then(
    () => 'The browser has closed.',
    (error: Error) => `Could not run a browser. ${error.message}`,
  );
  if (!stopping.signal.aborted) console.log(`\n${ending}\n${howToLoad(crmUrl)}`);
}

await main().catch(exitWith);
