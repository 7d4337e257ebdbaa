import { expect, test } from 'vitest';
import { fromJson, refuseLargeImport, toCsv, toJson, toJsonFiles } from '../../../../core/journal/exchange.js';
import { describeError } from '../../../../components/extension/shared/fault-sentences.js';
import { decodeText } from '../../../../core/text-file.js';
import { entry, intending } from '../../../support/journal-entries.js';

const entries = [entry(), intending('to be “présent”')];
function refusal(read) {
  try {
    read();
  } catch (error) {
    return describeError(error);
  }
}
const intentionCell = (text) => /a review,([^]*),heard/.exec(toCsv([intending(text)]))[1];

test.each([
  ['as exported', (json) => Buffer.from(json)],
  ['with a BOM and CRLF', (json) => Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', (json) => Buffer.from(`\ufeff${json}`, 'utf16le')],
  ['indented', (json) => Buffer.from(JSON.stringify(JSON.parse(json), null, 2))],
])('an export saved %s imports whole', (_, save) => {
  expect(fromJson(decodeText(save(toJson(entries))))).toEqual(entries);
});

test.each([
  ['', 'empty'],
  [toJson(entries).slice(0, 90), 'cut short'],
  [toCsv(entries), 'CSV export cannot be imported'],
  ['{"entries":[]}', 'not a journal'],
  [toJson([]).replace('"format":2', '"format":3'), 'format 3'],
  [toJson([entry(), entry({ startedAt: 'Tuesday' })]), '“entries”, number 2 has no valid “startedAt”'],
  [toJson([entry({ startedAt: '9999-12-31T23:00:00-10:00' })]), 'no valid “startedAt”'],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(refusal(() => fromJson(text))).toContain(cause);
});

test('a journal past the limit is exported in parts, each of which imports whole', () => {
  // Three bytes a character: the limit is on the file's size, not the text's length.
  const large = Array.from({ length: 18 }, () => intending('静'.repeat(2 ** 20)));
  const files = toJsonFiles(large);
  expect(files).toHaveLength(2);
  for (const file of files) refuseLargeImport(Buffer.byteLength(file));
  expect(JSON.stringify(files.flatMap(fromJson)) === JSON.stringify(large)).toBe(true);
  expect([[], entries].map(toJsonFiles)).toEqual([[toJson([])], [toJson(entries)]]);
});

test('a file past the limit is refused by its size alone', () => {
  expect(() => refuseLargeImport(51 * 2 ** 20)).toThrow('import-too-large');
});

test.each([
  ['=1+1', "'=1+1"],
  ['+ more', "'+ more"],
  ['-listen', "'-listen"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['＝1', "'＝1"],
  [' =1', "' =1"],
  ['\t1', `"'\t1"`],
  ['calm;=1', `"calm;'=1"`],
  ['say "less", listen', '"say ""less"", listen"'],
  ['well-paced', 'well-paced'],
])('%j stays text in a spreadsheet', (typed, cell) => {
  expect(intentionCell(typed)).toBe(cell);
});

test('an export saved in another encoding is refused, and an advisor’s own U+FFFD comes back', () => {
  const json = toJson([intending('présent')]);
  expect(() => fromJson(decodeText(Buffer.from(json, 'latin1')))).toThrow('import-not-utf8');
  expect(() => fromJson(decodeText(Buffer.from(json, 'utf16le')))).toThrow('import-not-utf8');
  const own = [intending('pr\uFFFDsent')];
  expect(fromJson(toJson(own))).toEqual(own);
});
