/** What the element costs a page, beside three others. docs/developers/performance.md gives the method. */
import { loadavg } from 'node:os';
import { measureFirstMessage } from './element/first-message.js';
import { measureInteractions } from './element/interactions.js';
import { CPU_THROTTLE, openLab, takeTurns, type Lab } from './element/lab.js';
import { measureLeaks, MOUNTS } from './element/leaks.js';
import { measureBareRing, measureBreathing, measureRest } from './element/main-thread.js';
import { benchFiles, CONTENDERS, SCRIPTS } from './element/pages.js';
import { markdownTable, type Row } from './element/table.js';
import { report } from './support/index.js';
import { installTools } from './tools/install.js';

const OURS = 'warmup-agent';
/** Each is a ratio to a trivial page in the same run. */
const MOST = { firstMessage: 1.25, interaction: 2.5, breathing: 2.5 };

function row<Value>(figure: string, values: Record<string, Value>, show: (value: Value) => string, target = ''): Row {
  const shown = Object.entries(values).map(([name, value]) => [name, show(value)]);
  return { figure, values: Object.fromEntries(shown), target };
}

const ms = (value: number) => `${Math.round(value)} ms`;
const percent = (value: number) => `${value.toFixed(2)}%`;
const ratio = (value: number) => value.toFixed(2);

function download(lab: Lab): Row[] {
  return [row('Script, gzipped', SCRIPTS, (path) => `${(lab.gzippedBytes(path) / 1024).toFixed(2)} KiB`)];
}

async function firstMessage(lab: Lab): Promise<Row[]> {
  const times = await measureFirstMessage(lab);
  report("First message, over the trivial Lit element's time", times[OURS] / times.lit, { atMost: MOST.firstMessage });
  report("First message, over deep-chat's time", times[OURS] / times['deep-chat']);
  return [
    row('First message', times, ms),
    row("… over the trivial element's", times, (time) => ratio(time / times.lit), `at most ${MOST.firstMessage}`),
    row("… over deep-chat's", times, (time) => ratio(time / times['deep-chat'])),
  ];
}

async function interactions(lab: Lab): Promise<Row[]> {
  const times = await measureInteractions(lab);
  const slowest = (steps: Record<string, number>) => Math.max(...Object.values(steps));
  const trivial = slowest(times.lit);
  for (const [step, time] of Object.entries(times[OURS])) {
    report(`Input to paint, over the trivial Lit element's: ${step}`, time / trivial, { atMost: MOST.interaction });
  }
  return [
    row('Slowest interaction, input to paint', times, (steps) => ms(slowest(steps))),
    row(
      "… over the trivial element's",
      times,
      (steps) => ratio(slowest(steps) / trivial),
      `at most ${MOST.interaction}`,
    ),
  ];
}

async function mainThread(lab: Lab): Promise<Row[]> {
  const rest = await takeTurns(CONTENDERS, 1, (contender) => measureRest(lab, contender));
  const { breathing, closing } = await measureBreathing(lab);
  const bareRing = await measureBareRing(lab);
  const timesBareRing = breathing.busyPercent / bareRing.busyPercent;
  const pageWork = rest[OURS][0].pageWork + closing.pageWork;
  const ring = `${Math.round(breathing.framesPerSecond)} frames a second, ${breathing.stylePassesPerSecond.toFixed(1)} style passes`;

  report('Ring animations that the compositor refused', breathing.refusedAnimations, { atMost: 0 });
  report("Main thread busy while breathing, over a bare ring's", timesBareRing, { atMost: MOST.breathing });
  report('Scripts, layouts and paints at rest', pageWork, { atMost: 0 });
  const drawnBy = breathing.refusedAnimations > 0 ? 'main thread' : 'compositor';
  return [
    row('The ring is drawn by', { [OURS]: `${drawnBy}: ${ring}` }, String, 'compositor'),
    row('Main thread busy, breathing', { [OURS]: breathing.busyPercent }, percent),
    row("… over a bare ring's", { [OURS]: timesBareRing }, ratio, `at most ${MOST.breathing}`),
    row('Main thread busy, at rest', rest, ([{ busyPercent }]) => percent(busyPercent)),
    row('Scripts, layouts and paints at rest', { [OURS]: pageWork }, String, '0'),
  ];
}

async function leaks(lab: Lab): Promise<Row[]> {
  const left = Object.entries(await measureLeaks(lab));
  const figure = `Left after ${MOUNTS.toLocaleString('en-US')} mounts`;
  for (const [kind, count] of left) report(`${figure}: ${kind}`, count, { atMost: 0 });
  return [row(figure, { [OURS]: left.map(([kind, count]) => `${count} ${kind}`).join(', ') }, String, 'none')];
}

const PARTS = { download, 'first-message': firstMessage, interactions, 'main-thread': mainThread, leaks };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);

installTools();
const loadBefore = loadavg()[0].toFixed(1);
const lab = await openLab(benchFiles());
try {
  const rows: Row[] = [];
  for (const name of wanted) rows.push(...(await PARTS[name](lab)));
  console.log(
    `\nChromium ${lab.browser.version()}, ${CPU_THROTTLE}x CPU throttle, load average ${loadBefore} at the start.`,
  );
  console.log(`\n${markdownTable(rows)}\n`);
} finally {
  await lab.close();
}
