import { expect, test, vi } from 'vitest';
import { FaultError } from '../../../../core/faults.js';
import { importRecords } from '../../../../core/journal/importing.js';
import { intending } from '../../../support/journal-entries.js';

const entries = Array.from({ length: 30 }, () => intending('x'.repeat(100_000)));
const meeting = { start: '2026-10-13T10:00:00.000Z' };

/** Its worker stops once it holds `most` records. */
function journalOf(records, most = Infinity) {
  const write = vi.fn(async (batch) => {
    for (const record of batch.filter((each) => !records.includes(each))) {
      if (records.length === most) throw new FaultError({ code: 'worker-stopped' });
      records.push(record);
    }
    return { tooOld: 0, answersLeftOut: false };
  });
  return { read: async () => [...records], write };
}

test('every record is sent once, in batches, and only entries are counted', async () => {
  const [journal, progress] = [journalOf(entries.slice(0, 4)), vi.fn()];
  expect(await importRecords([...entries, meeting], journal, progress)).toMatchObject({
    total: 30,
    added: 26,
    duplicates: 4,
  });
  const batches = journal.write.mock.calls.map(([batch]) => batch);
  expect([batches.length, batches.flat()]).toEqual([3, [...entries, meeting]]);
  expect(progress).toHaveBeenLastCalledWith(1);
});

test('a worker that stops in the middle of a batch still gives the right count', async () => {
  expect(await importRecords(entries, journalOf([], 13), vi.fn())).toMatchObject({
    added: 13,
    stoppedBy: { code: 'worker-stopped' },
  });
});

test('an entry whose start was edited is still the same entry', async () => {
  const edited = { ...entries[0], startedAt: '2020-01-01T00:00:00.000Z' };
  const journal = journalOf([entries[0]]);
  expect(await importRecords([edited], journal, vi.fn())).toMatchObject({ added: 0, duplicates: 1 });
  expect(journal.write).not.toHaveBeenCalled();
});
