import { expect, test } from 'vitest';
import { hostedUrls, installedPackages, nextVersion, selfHosted, storeListing } from '../../../../core/kit/hosting.js';

const id = 'abcdefghijklmnopabcdefghijklmnop';
const FOLDER = 'https://it.firm.example/warm%20up';

test.each([
  FOLDER,
  `${FOLDER}/`,
  `${FOLDER}/update.xml`,
  `${FOLDER}/warmup-agent.crx`,
  ' https://it.firm.example/warm up ',
])('"%s" is the same folder', (address) => {
  expect(hostedUrls(address)).toMatchObject({ update: `${FOLDER}/update.xml`, crx: `${FOLDER}/warmup-agent.crx` });
  expect(storeListing(address)).toBeUndefined();
});

test.each([
  ['it.firm.example', 'not a web address'],
  ['http://it.firm.example/', 'must begin with https://'],
  ['https://it:secret@it.firm.example/', 'no password'],
  ['https://it.firm.example/?sig=secret', 'no password'],
])('%s is refused', (address, cause) => {
  expect(() => hostedUrls(address)).toThrow(cause);
});

test('a listing in Chrome’s store serves both browsers, and one in Edge’s only Edge', () => {
  const fromChrome = { id, updateUrl: 'https://clients2.google.com/service/update2/crx' };
  expect(storeListing(`https://chromewebstore.google.com/detail/warm-up/${id}?hl=en`)).toEqual({
    chrome: fromChrome,
    edge: fromChrome,
  });
  expect(storeListing(`https://microsoftedge.microsoft.com/addons/detail/${id}`)).toEqual({
    edge: { id, updateUrl: 'https://edge.microsoft.com/extensionwebstorebase/v1/crx' },
  });
  expect(() => storeListing('https://chromewebstore.google.com/')).toThrow('32-letter id');
});

test('a copy that a kit installed knows the kit’s addresses', () => {
  expect(installedPackages({ id, updateUrl: `${FOLDER}/update.xml`, version: '1.2.0.3' })).toEqual(
    selfHosted(id, hostedUrls(FOLDER), '1.2.0'),
  );
});

test('a copy from an update address of the firm’s own keeps that address', () => {
  const updateUrl = `${FOLDER}/all-update.xml`;
  expect(installedPackages({ id, updateUrl, version: '1.2.0' }).chrome).toEqual({ id, updateUrl });
});

test.each([
  ['0.1.0', undefined, '0.1.0'],
  ['0.1.0', '0.1.0', '0.1.0.1'],
  ['0.1.0', '0.1.0.9', '0.1.0.10'],
  ['0.10.0', '0.9.0.4', '0.10.0'],
])('release %s after kit %s is version %s', (release, previous, version) => {
  expect(nextVersion(release, previous)).toBe(version);
});

test('an older release is refused, because no browser would take it', () => {
  expect(() => nextVersion('0.9.0', '0.10.0')).toThrow('do not go back');
});
