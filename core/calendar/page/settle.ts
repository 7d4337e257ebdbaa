// One reading cannot tell a deleted meeting from one that has yet to be drawn. The readings before it can.
import { SECOND } from '../../time.js';
import { withAwayEvents } from '../away.js';
import type { PageReading, Span } from '../types.js';

/** A view is drawn in pieces, so what it lacks means nothing until it has been still for a moment. */
const DRAWN_AFTER = SECOND;
/** Google's chips come two or three seconds after its grid. */
const EMPTY_AFTER = 5 * SECOND;

/** The view on screen, as it last was with events in it. */
export interface Drawn {
  days: Span[];
  layout: string;
  ids: string[];
}

interface Settling {
  /** What to report once the page has been still for `wait` milliseconds. */
  reading: PageReading;
  wait: number;
  /** To pass in with the next reading. */
  drawn?: Drawn;
}

/** A list stops naming a day when its last event is deleted, yet that day is still on screen. */
function withEarlierDays([now]: Span[], [earlier]: Span[]): Span[] {
  if (!now || !earlier) return [now ?? earlier ?? []].flat();
  if (now.from >= earlier.to || now.to <= earlier.from) return [now];
  return [{ from: now.from < earlier.from ? now.from : earlier.from, to: now.to > earlier.to ? now.to : earlier.to }];
}

/** Where missing meetings may have another cause than deletion, the settled reading gets a layout of its own. */
export function settle(page: PageReading, before: Drawn | undefined, hasDialog: boolean): Settling {
  const { emptyDays = [], shown = { days: [], layout: '' }, ...reading } = withAwayEvents(page);
  const { layout, mayShowMore } = shown;
  const inLayout = before?.layout === layout ? before : undefined;
  const days = mayShowMore && inLayout ? withEarlierDays(shown.days, inLayout.days) : shown.days;
  const inView = mayShowMore || JSON.stringify(inLayout?.days) === JSON.stringify(days) ? inLayout : undefined;

  const ids = new Set([...reading.meetings, ...(reading.withdrawn ?? [])].map(({ id }) => id));
  const isEmpty = !ids.size && !reading.covered.length;
  const behindDialog = hasDialog ? (inView?.ids.filter((id) => !ids.has(id)).length ?? 0) : 0;
  const doubt = behindDialog ? ` ${behindDialog} behind a dialog` : isEmpty && !inView ? ' never filled' : '';
  return {
    reading: {
      ...reading,
      covered: behindDialog || (isEmpty && hasDialog) ? [] : [...reading.covered, ...emptyDays],
      shown: { days, layout: layout + doubt },
    },
    wait: isEmpty ? EMPTY_AFTER : DRAWN_AFTER,
    drawn: isEmpty || behindDialog ? inView : { days, layout, ids: [...ids] },
  };
}
