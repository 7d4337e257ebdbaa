// In a file of its own, because a script that has once been fetched is never late again.
import { expect } from 'chai';
import { CHUNK_WAIT_MS } from '../../components/warmup-agent/controller.js';
import { mount, until } from './support/advisor.js';
import { fakeClock } from './support/fake-clock.js';

const fetched = () =>
  performance.getEntriesByType('resource').flatMap(({ name }) => /languages\/(french|spanish)/.exec(name)?.[1] ?? []);

it('fetches no other language for an English page', async () => {
  performance.setResourceTimingBufferSize(1000);
  const { finish, text } = await mount('lang="en-CA"');
  await finish();
  expect([text('banner'), fetched()]).to.eql(['Go be the guide they need today.', []]);
});

it('shows no English while French is on its way', async () => {
  const { text, part, button } = await mount('lang="fr"');
  const launcher = await mount('lang="fr" display="launcher"');
  expect([text(), part('frame').ariaLabel]).to.eql(['', 'Lydia']);
  expect(launcher.root.textContent).not.to.match(/Warm up|moment/);
  await until(() => button('Oui, allons-y') && launcher.button('Me préparer'));
  expect(fetched()).to.eql(['french']);
});

it('speaks English while a language does not arrive, and the language once it has', async () => {
  const clock = fakeClock();
  const { element, button } = await mount('lang="es"');
  for (const { due, run } of [...clock.timers.values()]) if (due === Date.now() + CHUNK_WAIT_MS) run();
  clock.restore();
  await element.updateComplete;
  expect(Boolean(button("Yes, I'm ready"))).to.equal(true);
  await until(() => button('Sí, empecemos'));
});
