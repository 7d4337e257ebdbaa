import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { classify } from '../../../../../core/agenda/kinds/classify.js';
import { readGraphEvents, readIcs } from '../../../../../core/calendar/index.js';
import { DEFAULT_SETTINGS } from '../../../../../core/settings/settings.js';

describe.each(['invitations', 'invitations-2'])('%s', (folder) => {
  const text = (name) => readFileSync(new URL(`../../../../fixtures/${folder}/${name}`, import.meta.url), 'utf8');

  it.each(JSON.parse(text('expected.json')))('$file: $fault', ({ file, from, to, meetings, nudged, ...given }) => {
    const options = { ...given, from: new Date(from), to: new Date(to) };
    const reading = file.endsWith('.ics')
      ? readIcs(text(file), options)
      : readGraphEvents(JSON.parse(text(file)).value, options);
    const known = reading.meetings.map((meeting) => ({ ...meeting, series: [], clientName: meeting.suggestedClient }));
    const clients = classify(known, DEFAULT_SETTINGS, []).filter(({ kind }) => kind === 'client');
    expect(meetings ? known : clients).toMatchObject(meetings ?? nudged);
    expect(reading.problems).toEqual([]);
  });
});
