import { expect } from 'chai';
import { JournalPage } from '../../components/extension/journal/journal-page.js';
import { describeMonth, durationText, percentText } from '../../components/extension/journal/sentences.js';
import '../../components/extension/options/row.js';
import { journalRow } from '../../components/extension/options/rows/journal.js';
import '../../components/extension/shared/nudge-notices.js';
import { FaultError } from '../../core/faults.js';
import { toJson } from '../../core/journal/exchange.js';
import { abandoned, entry, intending } from '../support/journal-entries.js';
import { at, showScreen, until } from './support.js';

async function showJournal(records, { replies, damaged = 0 } = {}) {
  const page = new JournalPage(async () => ({ records: [...records], damaged }));
  return showScreen(page, { overview: { settings: { journal: true } }, replies, now: at('12:00') });
}

async function importFile(journal, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'backup.json'));
  Object.assign(journal.find('input[type=file]'), { files: transfer.files }).dispatchEvent(new Event('change'));
  await until(() => /mported|stopped/.test(journal.text()));
}

const totalOf = (journal, caption) =>
  [...journal.all('table').find((table) => table.caption.textContent.trim() === caption).tBodies[0].rows].reduce(
    (sum, row) => sum + Number(row.cells[1].textContent),
    0,
  );

describe('the journal', () => {
  it('shows figures that add up, with a breath among them', async () => {
    const breath = entry({ pace: 'breath', branch: 'breath_yes', didBreathe: true, durationMs: 19_000 });
    const journal = await showJournal([entry(), entry(), entry({ pace: 'quick' }), breath, abandoned('QUESTION_2')]);
    expect(journal.text())
      .to.include('This month you warmed up 4 times.')
      .and.match(/Breathed ?1/);
    const totals = ['Recent weeks', 'Breathing', 'Duration', 'How far you got'].map((name) => totalOf(journal, name));
    expect(totals).to.deep.equal([4, 4, 4, 5]);
    expect(journal.text()).to.match(/80% ?of the 5 begun/);
  });

  it('lists ten entries at first, and says if some could not be read', async () => {
    const journal = await showJournal(
      Array.from({ length: 15 }, () => entry()),
      { damaged: 1 },
    );
    expect(journal.all('time')).to.have.length(10);
    await journal.click('Show more');
    expect(journal.all('time')).to.have.length(15);
    expect(journal.text()).to.include('Part of your journal was damaged');
  });

  it('undoes a deletion with the reflections that went with it', async () => {
    const run = entry();
    let restored;
    const replies = { deleteEntry: () => ['reflection'], restoreEntry: (...input) => void (restored = input) };
    const journal = await showJournal([run], { replies });
    await journal.click('Delete', 'Undo');
    expect(restored).to.deep.equal([run, ['reflection']]);
  });

  it('asks before it deletes everything', async () => {
    const journal = await showJournal([entry()]);
    await journal.click('Delete everything', 'Keep the journal', 'Delete everything');
    expect(journal.sent('deleteJournal')).to.have.length(0);
    await journal.click('Yes, delete every entry for good');
    expect(journal.sent('deleteJournal')).to.have.length(1);
  });

  it('counts the entries of an import, and says how to keep their answers', async () => {
    const records = [entry()];
    const file = toJson([...records, intending('to ask'), { start: '2026-10-13T10:00:00.000Z' }]);
    const importJournal = (batch) => (records.push(...batch), { tooOld: 0, answersLeftOut: true });
    const journal = await showJournal(records, { replies: { importJournal } });
    await importFile(journal, file);
    expect(journal.text()).to.include('Imported 1 entry. 1 was already here. Answers were left out. To keep them,');
  });

  it('says how far an import got when the worker stops', async () => {
    const records = [];
    function importJournal(batch) {
      records.push(...batch.slice(0, 2));
      throw new FaultError({ code: 'worker-stopped' });
    }
    const journal = await showJournal(records, { replies: { importJournal } });
    await importFile(journal, toJson([entry(), entry(), entry()]));
    expect(journal.find('[role=alert]').textContent)
      .to.include('The import stopped with 2 of 3 entries in the journal.')
      .and.include('The browser stopped the extension');
  });

  it('names a file that it refuses, and sends none of it', async () => {
    const journal = await showJournal([]);
    await importFile(journal, toJson([entry(), entry({ status: 'lost' })]));
    expect(journal.find('[role=alert]').textContent).to.match(/backup\.json.*number 2 has no valid “status”/);
    expect(journal.sent('importJournal')).to.have.length(0);
  });
});

describe('the journal’s words', () => {
  for (const [[warmUps, meetings, warmedUp, kept, partly], sentence] of [
    [[9, 14, 9, 7, 1], 'This month you warmed up before 9 of 14 client meetings. You kept your intention 7 times.'],
    [[3, 3, 3, 0, 2], 'This month you warmed up before all 3 client meetings. You partly kept your intention 2 times.'],
    [[2, 2, 2, 0, 0], 'This month you warmed up before both client meetings.'],
    [[1, 1, 1, 1, 0], 'This month you warmed up before your one client meeting. You kept your intention once.'],
    [[0, 1, 0, 0, 0], 'This month you had one client meeting.'],
    [[1, 4, 0, 0, 0], 'This month you warmed up once.'],
    [[0, 0, 0, 0, 0], 'No warm-ups yet this month.'],
  ]) {
    it(sentence, () => expect(describeMonth({ warmUps, meetings, warmedUp, kept, partly })).to.equal(sentence));
  }

  it('never round a figure into what is not so', () => {
    expect([59_999, 60_000, 171_900].map(durationText)).to.deep.equal(['59 s', '1 min 0 s', '2 min 51 s']);
    const percents = [0, 1, 200, 299, 300].map((part) => percentText(part, 300));
    expect(percents).to.deep.equal(['0%', '1%', '67%', '99%', '100%']);
  });
});

describe('switching answer history off', () => {
  it('asks first, since it deletes the answers', async () => {
    const row = await showScreen('options-row', {
      properties: { describe: journalRow },
      overview: { settings: { journal: true, answerHistory: true } },
    });
    await row.click('Also keep my answers', 'Keep it on');
    expect([row.sent('changeSettings'), row.find('#answerHistory').checked]).to.deep.equal([[], true]);
    await row.click('Also keep my answers', 'Switch off and delete my answers');
    expect(row.sent('changeSettings')).to.deep.equal([{ answerHistory: false }]);
  });

  it('drops its question when something else is changed', async () => {
    const row = await showScreen('options-row', {
      properties: { describe: journalRow },
      overview: { settings: { journal: true, answerHistory: true } },
    });
    await row.click('Also keep my answers', 'Apply');
    await until(() => !row.text().includes('Keep it on'));
    expect(row.sent('changeSettings')).to.have.length(1);
  });
});

describe('a notice of lost data', () => {
  it('can be dismissed, unlike a fault that goes on', async () => {
    const faults = [{ code: 'disk-full' }, { code: 'settings-lost' }];
    const notices = await showScreen('nudge-notices', { overview: { faults } });
    await notices.click('Dismiss');
    expect(notices.sent('dismissNotice')).to.deep.equal(['settings-lost']);
  });
});
