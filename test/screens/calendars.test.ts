import { expect } from 'chai';
import '../../components/extension/options/add-calendar.js';
import '../../components/extension/options/calendar-list.js';
import '../../components/extension/shared/nudge-notices.js';
import '../../components/extension/welcome/first-run.js';
import { FaultError } from '../../core/faults.js';
import { HOUR, MINUTE } from '../../core/time.js';
import { at, showScreen, until } from './support.js';

const NOW = at('09:00');
const feed = { id: 'f', kind: 'address', name: 'cal.example', site: 'https://cal.example/*', problems: [] };
const account = { id: 'microsoft', kind: 'account', name: 'Microsoft 365', address: 'dana@firm.example', problems: [] };
const down = (calendar, remedy, code, detail) => ({ ...calendar, isDown: true, failure: { remedy, code, detail } });
const alertOf = (screen) => screen.find('[role=alert]')?.textContent;
const allowed = { requestHosts: () => true };

describe('a calendar that cannot be seen', () => {
  const show = (calendar, replies) => showScreen('nudge-notices', { overview: { calendars: [calendar] }, replies });

  for (const [calendar, cause, button] of [
    [down(feed, 'try-again', 'login-page'), 'looks like a sign-in page', 'Try again'],
    [down(feed, 'confirm-empty', 'emptied'), 'suddenly become empty', 'It should be empty'],
    [down({ ...feed, setByFirm: true }, 'enter-password', 'password-refused'), 'refused', 'Try again'],
    [down(account, 'sign-in', 'conditional-access', 'AADSTS53000'), '(AADSTS53000)', 'Sign in again'],
    [{ id: 'p', kind: 'page', name: 'Outlook', stale: 'asleep', problems: [] }, 'asleep', 'Wake it'],
  ]) {
    it(`says “${cause}” and offers “${button}”`, async () => {
      const notices = await show(calendar);
      expect(notices.text()).to.include(`I cannot see ${calendar.name}`).and.include(cause);
      await notices.click(button);
      expect(notices.sent('reconnectCalendar')).to.deep.equal([calendar.id]);
    });
  }

  it('takes a new password, and says when that is refused too', async () => {
    const calendar = down(feed, 'enter-password', 'password-refused');
    const notices = await show(calendar, { setFeedPassword: () => calendar.failure });
    await notices.click('Enter the password');
    await notices.type(notices.find('#password'), 'new');
    await notices.click('Save the password');
    expect(notices.sent('setFeedPassword')).to.deep.equal([{ id: 'f', username: '', password: 'new' }]);
    expect(alertOf(notices)).to.include('refused the user name or password');
  });

  it('offers to add a lost file again, without showing its name', async () => {
    const notices = await show(down({ ...feed, kind: 'file', name: 'Harlow.ics' }, 'add-again', 'lost'));
    await notices.click('Add it again');
    expect(notices.text()).not.to.include('Harlow');
    expect(notices.sent('openSetting')).to.deep.equal(['add-calendar']);
  });
});

describe('the list of calendars', () => {
  it('says when each was read, and that a passing failure keeps the agenda', async () => {
    const calendars = [
      { ...feed, readAt: NOW - 20 * MINUTE },
      { ...account, readAt: NOW - 2 * HOUR, failure: { remedy: 'wait', code: 'server', detail: '503' } },
    ];
    const list = await showScreen('calendar-list', { overview: { calendars }, now: NOW });
    expect(list.text()).to.include('cal.example · read in the last hour').and.include('read 2 hours ago');
    expect(list.text()).to.match(/\(503\).*last good agenda is kept/);
    await list.click('Remove cal.example');
    expect(list.sent('removeCalendar')).to.deep.equal(['f']);
  });
});

describe('adding a calendar', () => {
  async function subscribe(failure) {
    const form = await showScreen('add-calendar', { replies: { ...allowed, addFeed: () => failure } });
    await form.type(form.find('#address'), 'https://cal.example/a.ics');
    await form.click('Subscribe');
    return form;
  }

  it('keeps a refused address to be corrected, and gives its host back', async () => {
    const form = await subscribe({ remedy: 'try-again', code: 'not-found', detail: '404' });
    expect(alertOf(form)).to.match(/404.*Nothing was saved/);
    expect(form.find('#address').value).not.to.equal('');
    expect(form.sent('releaseHost')).to.deep.equal(['https://cal.example/*']);
  });

  for (const [box, typed, press, command] of [
    ['#address', 'https://cal.example/a.ics', 'Subscribe', 'addFeed'],
    ['#site', 'cal.example', 'Add site', 'addSite'],
  ]) {
    it(`gives the host back when the worker stops during “${press}”`, async () => {
      const stops = () => Promise.reject(new FaultError({ code: 'worker-stopped' }));
      const form = await showScreen('add-calendar', { replies: { ...allowed, [command]: stops } });
      await form.type(form.find(box), typed);
      await form.click(press);
      expect(alertOf(form)).to.include('The browser stopped the extension');
      expect(form.sent('releaseHost')).to.deep.equal(['https://cal.example/*']);
    });
  }

  it('gives the real reason, even if the host cannot be given back', async () => {
    const addFeed = () => ({ remedy: 'try-again', code: 'not-found', detail: '404' });
    const releaseHost = () => Promise.reject(new FaultError({ code: 'worker-stopped' }));
    const form = await showScreen('add-calendar', { replies: { ...allowed, addFeed, releaseHost } });
    await form.type(form.find('#address'), 'https://cal.example/a.ics');
    await form.click('Subscribe');
    expect(alertOf(form)).to.include('404');
  });

  it('accepts an address whose server is only busy', async () => {
    const form = await subscribe({ remedy: 'wait', code: 'busy' });
    expect([alertOf(form), form.find('#address').value]).to.deep.equal([undefined, '']);
  });

  it('says which file was being imported when the worker stopped, and goes on to the next', async () => {
    const addFile = ({ name }) => (name === 'a.ics' ? Promise.reject(new FaultError({ code: 'worker-stopped' })) : {});
    const form = await showScreen('add-calendar', { replies: { addFile } });
    const dataTransfer = new DataTransfer();
    for (const name of ['a.ics', 'b.ics']) dataTransfer.items.add(new File(['BEGIN:VCALENDAR\nEND:VCALENDAR'], name));
    form.find('.drop').dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
    await until(() => alertOf(form));
    expect(alertOf(form)).to.match(/^a\.ics: The browser stopped the extension.*try again\.$/);
    expect(form.sent('addFile')).to.have.length(2);
  });
});

describe('the account', () => {
  const accountSetup = { app: { clientId: 'app', tenant: '', cloud: 'global' }, redirectUrl: 'https://id.example/' };
  const [own, shared] = [
    { id: 'own', name: 'Clients' },
    { id: 'shared', name: 'Sam Ito', sharedBy: 'sam@firm.example' },
  ];
  const listAccountCalendars = () => ({ calendars: [own, shared], ticked: ['own'] });
  const ticks = (screen) => screen.all('input[type=checkbox]').map(({ checked }) => checked);

  it('closes the IT team’s folds in the redraw that shows the button, which then stays where it is', async () => {
    const screen = await showScreen('account-options', {
      overview: { accountSetup: { ...accountSetup, app: undefined } },
    });
    for (const fold of screen.all('details')) fold.open = true;
    screen.find('form button').focus();
    await screen.publish({ accountSetup });
    expect(screen.all('details').map(({ open }) => open)).to.deep.equal([false, false]);
    await until(() => screen.find('button:focus')?.textContent.includes('Sign in with Microsoft'));
  });

  it('gives its host back before it says why a sign-in failed', async () => {
    const signIn = () => ({ remedy: 'try-again', code: 'guest-account' });
    const released = Promise.withResolvers();
    const screen = await showScreen('account-options', {
      overview: { accountSetup },
      replies: { ...allowed, signIn, releaseHost: () => released.promise },
    });
    await screen.click('Sign in with Microsoft');
    expect([screen.sent('releaseHost'), alertOf(screen)]).to.deep.equal([['https://graph.microsoft.com/*'], undefined]);
    released.resolve();
    await until(() => alertOf(screen));
    expect(alertOf(screen)).to.include('guest account');
  });

  it('lists its calendars straight after a sign-in', async () => {
    const replies = { ...allowed, listAccountCalendars };
    const screen = await showScreen('account-options', { overview: { accountSetup }, replies });
    await screen.click('Sign in with Microsoft');
    await screen.publish({ calendars: [account] });
    await until(() => screen.text().includes('shared by sam@firm.example'));
    expect(ticks(screen)).to.deep.equal([true, true, false]);
  });

  it('otherwise lists them when asked, and takes back a tick that is refused', async () => {
    const replies = { listAccountCalendars, chooseAccountCalendars: () => ({ remedy: 'sign-in', code: 'consent' }) };
    const screen = await showScreen('account-options', { overview: { accountSetup, calendars: [account] }, replies });
    expect(screen.sent('listAccountCalendars')).to.have.length(0);
    await screen.click('Choose calendars');
    await until(() => ticks(screen).length > 0);
    await screen.click('Sam Ito · shared by sam@firm.example');
    expect(screen.sent('chooseAccountCalendars')).to.deep.equal([[own, shared]]);
    expect([ticks(screen), alertOf(screen).includes('consent')]).to.deep.equal([[true, true, false], true]);
  });
});

describe('a fault in the firm’s policy', () => {
  it('is told in a sentence, with the English for IT folded away and marked as English', async () => {
    const policy = { locked: [], problems: ['sond is not a known key.'] };
    const page = await showScreen('first-run', { overview: { policy } });
    expect(page.text()).to.include('Please tell your IT team.');
    expect(page.find('details:not([open]) [lang=en]').textContent).to.include('sond is not a known key.');
  });
});
