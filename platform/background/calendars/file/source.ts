import { statusOf } from '../../../../core/agenda/calendar-state.js';
import { TRUST } from '../../../../core/agenda/entry.js';
import type { Outcome } from '../../../../core/agenda/outcomes.js';
import { type CalendarFile, ofKind, withDistinctNames } from '../../../../core/agenda/subscriptions.js';
import { hasNothingAhead, READ_WEEK_AGAIN_AFTER } from '../../../../core/agenda/window.js';
import type { Reading } from '../../../../core/calendar/types.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { importedTexts, removeSubscription } from '../../../storage/subscriptions.js';
import { type CalendarSource, type ListSources, LOST, lostSource } from '../source.js';

export const outcomeOfFile = (id: string, reading: Reading): Outcome => ({
  reading,
  from: { id, calendar: id, trust: TRUST.feed },
  problem: hasNothingAhead(reading, Date.now()) && 'nothing-ahead',
});

const fileSource = ({ id, name, importedAt }: CalendarFile): CalendarSource => ({
  id,
  hosts: [],
  async read() {
    const { readWeek } = await import('../../../../core/agenda/read-week.js');
    try {
      const texts = await importedTexts(id);
      return texts ? outcomeOfFile(id, readWeek(texts, Date.now(), userZone())) : { failure: LOST };
    } catch {
      // It was read whole before it was saved, so it has been damaged since.
      return { failure: LOST };
    }
  },
  nextReadAt: ({ triedAt }) => triedAt + READ_WEEK_AGAIN_AFTER,
  status: (state) => ({ id, kind: 'file', name, importedAt, ...statusOf(state) }),
  remove: () => removeSubscription(id),
});

export const fileSources: ListSources = ({ readFeeds }, saved) =>
  withDistinctNames(readFeeds ? ofKind(saved, 'file') : []).map((file) =>
    file.kind === 'lost' ? lostSource(file, 'file') : fileSource(file),
  );
