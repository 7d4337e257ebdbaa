import { expect, test } from 'vitest';
import { findJoinUrl } from '../../../../core/calendar/join-link.js';

test.each([
  'https://teams.microsoft.com/l/meetup-join/19%3ameeting_abc%40thread.v2/0?context=%7b%7d',
  'https://us02web.zoom.us/j/123456789?pwd=abc',
  'https://meet.google.com/abc-defg-hij',
  'https://firm.webex.com/firm/j.php?MTID=m123',
])('finds %s among other links', (link) => {
  expect(findJoinUrl(`Help: https://zoom.us/download. Join (${link}).`)).toBe(link);
  expect(findJoinUrl(`<https://nam02.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=1>`)).toBe(
    link,
  );
});

test.each([
  'http://zoom.us/j/1',
  'https://zoom.us.example.com/j/1',
  'https://zoom.us@example.com/j/1',
  'https://notzoom.us/j/1',
])('%s is no join link', (link) => expect(findJoinUrl(link)).toBeUndefined());

const ZOOM = 'https://us02web.zoom.us/j/123?pwd=a-b_c.1';
const TEAMS = 'https://teams.microsoft.com/l/meetup-join/19%3ameeting_a%40thread.v2/0?context=%7b%22Tid%22%7d';
const WRAPPERS = [
  (link) => `https://urldefense.proofpoint.com/v1/url?u=${encodeURIComponent(link)}&k=1`,
  (link) => {
    const escaped = link.replace(/[^a-z\d./]/gi, (sign) => `-${sign.charCodeAt(0).toString(16)}`);
    return `https://urldefense.proofpoint.com/v2/url?u=${escaped.replaceAll('/', '_')}&d=1`;
  },
  (link) => {
    const signs = Buffer.from(link.replace(/[^%*;!$]/g, '')).toString('base64url');
    return `https://urldefense.com/v3/__${link.replace(/[%*;!$]/g, '*').replace(/\*{2,}/g, (run) => `**${'ABCDEFGH'[run.length - 2]}`)}__;${signs}!!A!b$`;
  },
  (link) => `https://www.google.com.au/url?q=${encodeURIComponent(link)}&sa=D`,
  (link) => `https://gcc02.safelinks.protection.outlook.com/ap/t-1/?url=${encodeURIComponent(link)}&data=1`,
];

test.each([ZOOM, TEAMS])('finds %s in any wrapper, and in any other inside it', (link) => {
  for (const outer of WRAPPERS) {
    expect(findJoinUrl(`Join <${outer(link)}>`)).toBe(link);
    for (const inner of WRAPPERS.filter((other) => other !== outer)) expect(findJoinUrl(outer(inner(link)))).toBe(link);
  }
});

test('a wrapper gives nothing that is not a join link', () => {
  for (const wrap of WRAPPERS) {
    expect(findJoinUrl(`${wrap('http://zoom.us/j/1')} ${wrap('https://zoom.us.example.com/j/1')}`)).toBeUndefined();
  }
  expect(findJoinUrl('https://urldefense.proofpoint.com/v2/url?u=https-3A__zoom.us_j_1-zz')).toBeUndefined();
  expect(findJoinUrl('https://calendly.com/cancellations/1 https://v.ringcentral.com/teleconference')).toBeUndefined();
});

test.each(['&nbsp;', '&amp;nbsp;', '&#160;', '&#xA0;', '&quot;', '&gt;', '&#39;', '\u200b', '”'])(
  '%s ends a link',
  (end) => {
    expect(findJoinUrl(`${ZOOM}&amp;from&#61;addon${end}Meeting`)).toBe(`${ZOOM}&from=addon`);
  },
);

test('takes the copy with the whole passcode, but not another meeting’s', () => {
  expect(findJoinUrl(`${ZOOM.slice(0, -3)} ${ZOOM}`, 'https://zoom.us/j/123')).toBe(ZOOM);
  expect(findJoinUrl(`https://zoom.us/j/9 ${ZOOM}`)).toBe('https://zoom.us/j/9');
});

test('takes the service that the place names, if there is a link to it', () => {
  const calendly = 'https://calendly.com/events/1/google_meet';
  const text = `${TEAMS} ${ZOOM} ${calendly}`;
  const places = ['Zoom', 'Google Meet', 'Webex', 'Meeting room'];
  expect(places.map((place) => findJoinUrl(text, place))).toEqual([ZOOM, calendly, TEAMS, TEAMS]);
});

test.each([
  ['Zoom:us02web.zoom.us/j/123?pwd=a.', 'https://us02web.zoom.us/j/123?pwd=a'],
  ['(meet.google.com/abc-defg-hij)', 'https://meet.google.com/abc-defg-hij'],
  ['My room: zoom.us/my/ana. Today: https://zoom.us/j/1', 'https://zoom.us/j/1'],
  ['example.com/zoom.us/j/1 ana@zoom.us/j/1 notzoom.us/j/1', undefined],
  [
    'https://teams.public.onecdn.static.microsoft/evergreen-assets/safelinks/2/atp-safelinks.html?url=https%3A%2F%2Fzoom.us%2Fj%2F1',
    'https://zoom.us/j/1',
  ],
])('in “%s” the link is %s', (text, link) => expect(findJoinUrl(text)).toBe(link));
