// The runner's configuration gives this file a page on which the controllers are missing.
import { expect } from 'chai';
import { mount, stub, until } from './support/advisor.js';

it('keeps to the default behaviour when the lazy controllers fail to load', async () => {
  let warnings = 0;
  stub(console, 'warn', () => warnings++);
  const { text, click, reachOffer } = await mount('phrasing=natural client-name="Dana" sound');
  await until(() => warnings === 3);
  await reachOffer(['Annual review', 'to listen', 'heard']);
  await click("Yes, let's do it", 'Begin breathing');
  expect(text('controls')).to.include('Sound off');
  await click('Skip');
  expect(text('closing')).to.include('into Annual review with').and.include('your client');
  expect(warnings).to.equal(3);
});

it('shows the default ritual when a pace fails to load', async () => {
  stub(console, 'warn', () => undefined);
  const { button, finish, text } = await mount('pace=quick');
  await until(() => button("Yes, I'm ready"));
  await finish();
  expect(text('closing')).to.include('an annual review');
});

it('speaks English when a language fails to load', async () => {
  stub(console, 'warn', () => undefined);
  const { button, part } = await mount('lang=fr');
  await until(() => button("Yes, I'm ready"));
  expect(part('frame').lang).to.equal('en');
});
