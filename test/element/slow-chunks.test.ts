// In a file of its own, because a chunk that has once been fetched is never late again.
import { expect } from 'chai';
import { CHUNK_WAIT_MS } from '../../components/warmup-agent/controller.js';
import { fakeClock } from './support/fake-clock.js';
import { mount, until } from './support/advisor.js';

/** Lets the wait run out in this very task, so that the chunk cannot have arrived. */
async function waitedOut(properties) {
  const advisor = await mount();
  const clock = fakeClock();
  Object.assign(advisor.element, properties);
  await advisor.element.updateComplete;
  const whileWaiting = advisor.text();
  for (const { due, run } of [...clock.timers.values()]) if (due === Date.now() + CHUNK_WAIT_MS) run();
  clock.restore();
  await advisor.element.updateComplete;
  return { ...advisor, whileWaiting };
}

it('shows the default ritual while a pace does not arrive, and the pace once it has', async () => {
  const { whileWaiting, button } = await waitedOut({ pace: 'quick' });
  expect([whileWaiting, Boolean(button("Yes, I'm ready"))]).to.eql(['One moment…', true]);
  await until(() => button('Go'));
});

it('asks for a reload while a firm’s rules do not arrive, and never goes on without them', async () => {
  const { text, button } = await waitedOut({ companion: { guardrails: { notice: 'A notice' } } });
  expect([text('message'), button("Yes, I'm ready")]).to.eql(['Please reload the page.', undefined]);
  await until(() => button('I understand'));
});
