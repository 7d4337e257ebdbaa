import type { Lab, Tab } from './lab.js';

export const MOUNTS = 1000;
/** Enough to reach every state with and without options, so that each template and lazy part is already there. */
const WARM_UP_MOUNTS = 32;

export interface Leftovers {
  elements: number;
  nodes: number;
  listeners: number;
  timers: number;
}

// As text, because the module exists only on the benchmark's server.
const call = ({ page }: Tab, expression: string) =>
  page.evaluate(`import('/mounts.js').then((mounts) => mounts.${expression})`);

async function count(tab: Tab): Promise<Leftovers> {
  // An element is freed by one collection, and what it held by the next.
  for (let pass = 0; pass < 3; pass++) {
    await tab.page.waitForTimeout(500);
    await tab.cdp.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners } = await tab.cdp.send('Memory.getDOMCounters');
  const survivors = (await call(tab, 'survivors()')) as Pick<Leftovers, 'elements' | 'timers'>;
  return { ...survivors, nodes, listeners: jsEventListeners };
}

async function checkTheCounts(tab: Tab, before: Leftovers): Promise<void> {
  await call(tab, 'leak()');
  const after = await count(tab);
  const blind = (Object.keys(after) as (keyof Leftovers)[]).filter((kind) => after[kind] <= before[kind]);
  if (blind.length > 0) throw new Error(`A deliberate leak did not show in the count of ${blind.join(', ')}.`);
}

/** What is left after the mounts. Nodes and listeners are the growth, since the page and Lit's templates have some. */
export function measureLeaks(lab: Lab): Promise<Leftovers> {
  return lab.inFreshTab(async (tab) => {
    await tab.page.evaluate("import('/mounts.js').then(() => import('/warmup-agent.js')).then(() => {})");
    await call(tab, `mountAndRemove(${WARM_UP_MOUNTS})`);
    const before = await count(tab);
    await call(tab, `mountAndRemove(${MOUNTS})`);
    const after = await count(tab);
    await checkTheCounts(tab, after);
    return { ...after, nodes: after.nodes - before.nodes, listeners: after.listeners - before.listeners };
  });
}
