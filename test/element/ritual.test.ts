import { expect } from 'chai';
import { ANSWERS, mount, stub, useFakeClock } from './support/advisor.js';
import { SPECIFIED } from './support/specified-lines.js';

const woven = (line: string) =>
  line.replace('[meeting_type]', ANSWERS[0]).replace('[intention]', ANSWERS[1]).replace('[client_feeling]', ANSWERS[2]);

describe('the ritual', () => {
  it('says the specified lines through to the closing with breathing', async () => {
    const clock = useFakeClock();
    const { text, click, answer, reports } = await mount();
    expect(text('message')).to.equal(SPECIFIED.WELCOME);
    await click("Yes, I'm ready");
    expect(text()).to.include(
      `${SPECIFIED.QUESTION_1} e.g., annual review, first meeting, difficult conversation, planning session`,
    );
    await answer(ANSWERS[0]);
    expect(text()).to.include(
      `${SPECIFIED.QUESTION_2} e.g., to listen more than I speak, to slow down, to ask better questions`,
    );
    await answer(ANSWERS[1]);
    expect(text()).to.include(`${SPECIFIED.QUESTION_3} e.g., reassured, heard, clear, less anxious, more confident`);
    await answer(ANSWERS[2]);
    expect(text()).to.include(SPECIFIED.BREATHING_OFFER);
    await click("Yes, let's do it");
    expect(text()).to.include(SPECIFIED.BREATHING_EXERCISE);
    await click('Begin breathing');
    for (const [shown, ms] of [
      ['4 Inhale…', 4000],
      ['7 Hold…', 7000],
      ['8 Exhale slowly…', 45_999],
      ['1 Exhale slowly… to slow down', 1],
    ] as const) {
      expect(text('breathing')).to.include(shown);
      expect(text('header')).to.include(ms === 1 ? 'Round 3 of 3' : 'Round 1 of 3');
      await clock.run(ms);
    }
    expect(text('breathing')).to.include('✓ Well done.');
    expect(text()).to.include(woven(SPECIFIED.AFFIRMATION_A));
    expect(text('banner')).to.equal('Go be the guide they need today.');
    expect(reports()[0]).to.include({ status: 'complete', branch: 'breath_yes', didBreathe: true, durationMs: 57_000 });
  });

  it('closes with all three answers when breathing is refused or skipped', async () => {
    const { text, click, finish, startBreathing, reports } = await mount();
    await finish();
    expect(text('closing')).to.equal(woven(SPECIFIED.AFFIRMATION_B));
    await click('Start over');
    await startBreathing();
    await click('Skip');
    expect(text('closing')).to.equal(woven(SPECIFIED.AFFIRMATION_B));
    expect(reports().map(({ branch, didBreathe }) => [branch, didBreathe])).to.eql([
      ['breath_no', false],
      ['breath_yes', false],
    ]);
  });

  it('can be declined', async () => {
    const { text, click, reports } = await mount();
    await click('Not right now');
    expect(text('message')).to.equal(SPECIFIED.TERMINAL_DECLINED);
    expect(reports()[0].status).to.equal('declined');
  });

  it('stays at a blank answer, with focus in the box', async () => {
    const { element, root, click, answer, input } = await mount();
    await click("Yes, I'm ready");
    await answer(' \u200b ');
    expect(element.report.abandonedAt).to.equal('QUESTION_1');
    expect(root.activeElement === input()).to.equal(true);
  });

  it('answers at a tap on a hint, in the form that reads well', async () => {
    const { click, text } = await mount();
    await click("Yes, I'm ready", 'annual review', 'to slow down', 'heard', "No thanks, I'm ready");
    expect(text('closing')).to.equal(woven(SPECIFIED.AFFIRMATION_B));
  });

  it('shows markup as typed', async () => {
    const { text, finish } = await mount();
    await finish(['a <b> c', '<img src=x>', '{intention}']);
    expect(text('closing')).to.include('a <b> c').and.include('<img src=x>').and.include('feel {intention}.');
  });

  it('corrects an earlier answer and keeps what was being typed', async () => {
    const { click, answer, type, input, button } = await mount();
    await click("Yes, I'm ready");
    await answer('a reveiw');
    type('to sm');
    await click('a reveiw');
    expect(input().value).to.equal('a reveiw');
    type('a review');
    await click('Save');
    expect(button('a review')?.ariaLabel).to.equal('Edit: a review');
    expect(input().value).to.equal('to sm');
  });

  it('saves a correction when another answer is pressed', async () => {
    const { element, click, reachOffer, type, input } = await mount();
    await reachOffer(['a reveiw', 'to lisen']);
    await click('a reveiw');
    type('a review');
    await click('to lisen');
    expect([element.snapshot.answers.meetingType, input().value]).to.eql(['a review', 'to lisen']);
  });

  it('keeps the conversation above the step, to scroll back to', async () => {
    const { root, reachOffer } = await mount();
    await reachOffer(['a review']);
    const [scroller, transcript] = ['.scroller', '.transcript'].map((selector) => root.querySelector(selector));
    expect(transcript.textContent).to.match(/heading into\?\s+a review/);
    expect(transcript.getBoundingClientRect().bottom).to.be.closeTo(scroller.getBoundingClientRect().top, 1);
  });

  it('offers sound before the start, and cautions until the first round is over', async () => {
    const clock = useFakeClock();
    const { root, click, button, reachOffer } = await mount();
    const isCautioning = () => root.querySelector('.caution').checkVisibility({ visibilityProperty: true });
    await reachOffer();
    await click("Yes, let's do it");
    expect([Boolean(button('Guide me with sound')), isCautioning()]).to.eql([true, true]);
    await click('Begin breathing');
    await clock.run(18_000);
    expect(isCautioning()).to.equal(true);
    await clock.run(1000);
    expect(isCautioning()).to.equal(false);
  });

  it('sets the intention large, and a long one smaller', async () => {
    const sizes = [];
    for (const length of [10, 45, 90, 200]) {
      const { root, finish } = await mount('style="width:360px"');
      await finish(['a review', 'a'.repeat(length), 'heard']);
      sizes.push(parseFloat(getComputedStyle(root.querySelector('.intention')).fontSize));
    }
    expect(sizes).to.eql([...new Set(sizes)].sort((a, b) => b - a));
  });

  it('counts a double click once', async () => {
    const { element, reachOffer, button } = await mount();
    await reachOffer();
    button("No thanks, I'm ready").dispatchEvent(new MouseEvent('click', { detail: 2 }));
    expect(element.report.abandonedAt).to.equal('BREATHING_OFFER');
  });

  it('offers to start again after sleep', async () => {
    const clock = useFakeClock();
    const { ringAnimations, text, click, startBreathing, reports } = await mount();
    await startBreathing();
    expect(ringAnimations()).to.have.length(1);
    clock.jump(120_000);
    await clock.run(1000);
    expect([reports(), ringAnimations()]).to.eql([[], []]);
    await click('Start again?');
    expect(text('breathing')).to.include('4 Inhale…');
  });

  it('lets go of the ring’s animation when breathing is skipped', async () => {
    const { ringAnimations, click, startBreathing } = await mount();
    await startBreathing();
    const [animation] = ringAnimations();
    await click('Skip');
    expect(animation.playState).to.equal('idle');
  });

  it('keeps the screen awake while breathing, and only then', async () => {
    let held = 0;
    stub(navigator, 'wakeLock', { request: async () => (held++, { release: () => held-- }) });
    const { click, startBreathing } = await mount();
    await startBreathing();
    expect(held).to.equal(1);
    await click('Skip');
    expect(held).to.equal(0);
  });
});
