import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import type { JournalEntry } from '../journal/entry.js';
import type { Report } from '../ritual/report.js';
import type { RitualState } from '../ritual/state.js';

/** A Report with what the extension knows besides. */
export interface RunReport extends Report, Pick<JournalEntry, 'model'> {
  /** Whether the advisor's region is one that the firm lists for the export. */
  exportAllowed?: boolean;
  /** It never reaches the disk. */
  clientName?: string;
  /** The client meeting that the run is for, and its ISO start. */
  meetingId?: string;
  meetingStart?: string;
}

interface RunFacts extends Pick<RunReport, 'exportAllowed' | 'clientName'> {
  state: RitualState;
  meeting: AgendaMeeting | undefined;
  /** The intention that was set ahead for this client, if answers are kept. */
  intentionSetAhead?: string;
}

export function runReportOf(report: Report, facts: RunFacts): RunReport {
  const { state, meeting, intentionSetAhead: intention, exportAllowed, clientName } = facts;
  return {
    ...report,
    exportAllowed,
    clientName,
    ...(meeting?.kind === 'client' && { meetingId: meeting.id, meetingStart: meeting.start }),
    ...(report.answers && state.written && { model: state.written.record }),
    // A breath asks nothing, and is all the warm-up that a later client of a back-to-back run gets.
    ...(report.pace === 'breath' && intention && { answers: { meetingType: '', intention, clientFeeling: '' } }),
  };
}
