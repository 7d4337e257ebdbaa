import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { MAX_BYTES } from '../../../../../core/calendar/ics/refusal.js';
import { decodeCalendarFile } from '../../../../../core/calendar/ics/text/decode.js';
import { calendar, event, fold, read } from './samples.js';

const TITLE = 'Zoë’s €5 review';
const lines = event('DTSTART;TZID=Europe/Paris:20270302T100000', `SUMMARY:${TITLE}`);
const text = calendar(lines);
const utf8 = Buffer.from(text);
const utf16 = (source: string) => Buffer.from(source, 'utf16le');
const insideEuro = utf8.indexOf('€') + 1;

describe('a file as really saved', () => {
  it.each(
    Object.entries({
      'a byte order mark': Buffer.from(`\uFEFF${text}`),
      'a byte order mark left in the text': `\uFEFF${text}`,
      'UTF-16LE': utf16(`\uFEFF${text}`),
      'UTF-16BE': utf16(`\uFEFF${text}`).swap16(),
      'a fold inside a character': Buffer.concat([
        utf8.subarray(0, insideEuro),
        Buffer.from('\r\n '),
        utf8.subarray(insideEuro),
      ]),
      LF: text.replaceAll('\r\n', '\n'),
      CR: text.replaceAll('\r\n', '\r'),
      'CR CR LF, and folds': calendar(lines.map((line) => fold(line, 20))).replaceAll('\r', '\r\r'),
      'folds inside names': calendar(lines.map((line) => fold(line, 3))),
      'blank lines': `\n\n${text.replaceAll('\r\n', '\r\n\r\n')}`,
      'every line indented': text.replace(/^(?=.)/gm, '    '),
      'lower case': text.replace(/^[A-Z-]+|TZID|VEVENT|VCALENDAR/gm, (name) => name.toLowerCase()),
      'a NUL after a value': text.replace(TITLE, `${TITLE}\0`),
      'no last line break': text.trimEnd(),
      'a server’s warning first': `<b>Warning</b>: deprecated\n${text}`,
      'joined to another': calendar().trimEnd() + text,
    }),
  )('%s', (_, saved) => {
    expect(read(saved)).toEqual(read(text));
    expect(read(saved).meetings).toMatchObject([{ title: TITLE }]);
  });

  it.each([
    ['Windows-1252', Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1'), 'Zo\uFFFDs \uFFFD5 review'],
    ['UTF-8 with stray bytes', Buffer.concat([utf8, Buffer.alloc(9, 0xff)]), TITLE],
  ])('%s costs no meeting, and the cause is named', (_, saved, title) => {
    const { meetings, covered, problems } = read(saved);
    expect(meetings).toEqual([{ ...read(text).meetings[0], title }]);
    expect(covered).toEqual(read(text).covered);
    expect(problems).toEqual([{ code: 'bad-encoding', message: expect.stringContaining('UTF-8') }]);
  });

  it('uses a named charset, unless a byte order mark names another', () => {
    const cyrillic = Buffer.from(text.replace(TITLE, '\xc4\xe0'), 'latin1');
    expect(decodeCalendarFile(cyrillic, 'windows-1251')[0]).toContain('Да');
    expect(decodeCalendarFile(Buffer.from(`\uFEFF${text}`), 'iso-8859-1')).toEqual([text]);
  });
});

describe('a zip', () => {
  it('gives each calendar and nothing else', () => {
    const junk = { '__MACOSX/._a.ics': utf8, 'notes.txt': utf8 };
    const zip = zipSync({ 'a.ics': utf8, 'Takeout/Calendar/b.ICS': utf16(`\uFEFF${calendar()}`), ...junk });
    expect(decodeCalendarFile(zip)).toEqual([text, calendar()]);
    expect(read(zip).meetings).toHaveLength(1);
  });

  it('says when it is damaged or holds no calendar', () => {
    expect(() => decodeCalendarFile(zipSync({ 'a.ics': utf8 }).subarray(0, 80))).toThrow('damaged');
    expect(() => decodeCalendarFile(zipSync({ 'a.txt': utf8 }))).toThrow('holds no .ics');
  });

  it('is held to the limit when unpacked, whatever size it claims', () => {
    const zip = Buffer.from(zipSync({ 'a.ics': new Uint8Array(MAX_BYTES + 1) }, { level: 1 }));
    expect(() => decodeCalendarFile(zip)).toThrow('50 MB');
    zip.writeUInt32LE(100, 22);
    expect(() => decodeCalendarFile(zip)).toThrow('50 MB');
  });
});

describe('what is no calendar', () => {
  it.each([
    [' \n', 'empty'],
    ['<!DOCTYPE html><title>Sign in to your account</title>', 'sign-in page'],
    [`<html><pre>\n${text}</pre></html>`, 'web page'],
    [Buffer.from(zipSync({ 'a.ics': utf8 }, { level: 0 })).toString(), 'zip file'],
    ['"Subject","Start Date","Start Time"\r\n', 'CSV'],
    ['BEGIN:VCARD\r\nEND:VCARD', 'vCard'],
    ['{"error":"denied"}', 'JSON'],
    ['%PDF-1.7', 'PDF'],
    ['webcal://calendar.example/a.ics', 'web address'],
    [utf16(`\uFEFF${text}`).toString(), 'UTF-16'],
    [utf16(text), 'UTF-16'],
    [utf16(text).swap16(), 'UTF-16'],
    ['Hello', 'no BEGIN:VCALENDAR'],
  ])('%#: is named', (input, what) => expect(() => read(input)).toThrow(what));

  it('is refused past 50 MB', () => {
    expect(() => read(text.padEnd(MAX_BYTES + 1))).toThrow('50 MB');
    expect(() => read(new Uint8Array(MAX_BYTES + 1))).toThrow('50 MB');
  });
});
