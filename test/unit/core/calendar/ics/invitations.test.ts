import { describe, expect, it } from 'vitest';
import { calendar, event, read } from './samples.js';

describe('facts', () => {
  const invitation = (id, ...lines) => event(`UID:${id}`, 'DTSTART:20270302T100000Z', ...lines);
  const only = (...lines) => read(calendar('X-WR-CALNAME:ana@firm.example', invitation(1, ...lines))).meetings[0];

  it('keep a name, and no address, category or description', () => {
    const meeting = only(
      'ORGANIZER;CN=Ana Ruiz:mailto:Ana@firm.example',
      'ATTENDEE;CUTYPE=ROOM;CN=Oak Suite:mailto:oak@building.example',
      'ATTENDEE;CN="Okafor, Ada";EMAIL=ada@mail.example:/1234/principal/',
      'CATEGORIES:Blue,Client: Okafor trust',
      'DESCRIPTION:About the sale',
    );
    expect(meeting).toMatchObject({
      invitation: { invited: 'outsider', category: 'client' },
      suggestedClient: 'Ada Okafor',
    });
    expect(JSON.stringify(meeting)).not.toMatch(/@|example|trust|sale/);
  });

  it.each([
    ['ATTENDEE;PARTSTAT=DECLINED:mailto:ana.ruiz@dealer.example', 0],
    ['ATTENDEE;PARTSTAT=DECLINED;CN="Ruiz, Ana M., CFP":mailto:amr@firm.example', 0],
    ['ATTENDEE;PARTSTAT=DECLINED;CN=Ana Okafor:mailto:ana@mail.example', 1],
    ['ORGANIZER:mailto:ana@firm.example\r\nATTENDEE;PARTSTAT=DECLINED;CN=Ana Ruiz:mailto:ar@gmail.com', 1],
  ])('know the owner by name: %s', (lines, count) => {
    const earlier = event('UID:earlier', 'DTSTART:20260302T100000Z', 'ATTENDEE;CN=Ana Ruiz:mailto:ana@firm.example');
    expect(read(calendar('X-WR-CALNAME:ana@firm.example', earlier, invitation(1, lines))).meetings).toHaveLength(count);
  });

  it.each([
    ['CN=Otter Notetaker:mailto:x1@bots.example', undefined],
    ['CN=Avoma:mailto:meet@avoma.com', undefined],
    ['CN=Raj Patel:mailto:/O=FIRM/OU=First Group/CN=Recipients/CN=raj', 'colleague'],
    ['CN=Raj Patel:mailto:IMCEAEX-_o=Firm_cn=raj@namprd01.prod.outlook.com', 'colleague'],
  ])('take no bot or colleague for a client: %s', (guest, invited) => {
    const meeting = only(`ATTENDEE;${guest}`);
    expect([meeting.invitation?.invited, meeting.suggestedClient]).toEqual([invited, undefined]);
  });

  it('mark a planner’s hold, unless somebody is invited to it', () => {
    const made = 'DESCRIPTION:This event was created by <a href="https://reclaim.example">Reclaim</a>.';
    expect(only(made).invitation).toEqual({ planner: true });
    expect(only(made, 'ATTENDEE:mailto:ada@one.example').invitation).toEqual({ invited: 'outsider' });
  });

  it('tell the calendars of one file apart, without their names', () => {
    const named = (name) => calendar(`X-WR-CALNAME:${name}`, invitation(name));
    const ids = read(named('Ana') + named('Raj')).meetings.map(({ calendarId }) => calendarId);
    expect(new Set(ids).size).toBe(2);
    expect(ids.join()).not.toMatch(/Ana|Raj/);
  });

  it('say what is free or private', () => {
    expect(only('TRANSP:TRANSPARENT', 'CLASS:PRIVATE')).toMatchObject({ free: true, private: true });
    expect(only('X-MICROSOFT-CDO-BUSYSTATUS:FREE').free).toBe(true);
    expect(only('X-MICROSOFT-CDO-BUSYSTATUS:TENTATIVE', 'TRANSP:TRANSPARENT').free).toBeUndefined();
  });

  it('take the address on most invitations for the owner’s, but withdraw nothing on that guess', () => {
    const guests = ['raj@firm.example', 'ada@one.example', 'lou@two.example'];
    const events = guests.map((guest, id) =>
      invitation(id, 'ATTENDEE;PARTSTAT=DECLINED:mailto:ana@firm.example', `ATTENDEE:mailto:${guest}`),
    );
    const invited = read(calendar(...events)).meetings.map((meeting) => meeting.invitation.invited);
    expect(invited).toEqual(['colleague', 'outsider', 'outsider']);
  });
});
