import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { readContactName, tidyName } from '../../../../core/crm/contact.js';

const SALESFORCE = 'https://firm.lightning.force.com/lightning/r/Contact/003xx000004TmiQ/view';
const DYNAMICS = 'https://firm.crm4.dynamics.com/main.aspx?pagetype=entityrecord&etn=contact&id=1';
const pageOf = (html) => new JSDOM(html).window.document;

test.each([
  [SALESFORCE, '<records-highlights2><h1><span slot="primaryField"> Ana\n Reyes </span></h1></records-highlights2>'],
  [SALESFORCE, '<title>Ana Reyes | Contact | Salesforce</title>'],
  ['https://app-eu1.hubspot.com/contacts/1/record/0-1/2', '<h2 data-selenium-test="highlightTitle">Ana Reyes</h2>'],
  [DYNAMICS, '<h1 data-id="header_title">Ana Reyes<span>- Saved</span></h1>'],
])('finds the name at %s', (url, html) => {
  expect(readContactName(pageOf(html), url)).toBe('Ana Reyes');
});

test('looks inside shadow roots, and past a record that Salesforce has hidden', () => {
  const page = pageOf('<lightning-formatted-name>Last Client</lightning-formatted-name><div></div>');
  page.querySelector('lightning-formatted-name').checkVisibility = () => false;
  const root = page.querySelector('div').attachShadow({ mode: 'open' });
  root.innerHTML = '<lightning-formatted-name></lightning-formatted-name>';
  root.firstChild.attachShadow({ mode: 'open' }).textContent = 'Ana Reyes';
  expect(readContactName(page, SALESFORCE)).toBe('Ana Reyes');
});

test.each([
  SALESFORCE.replace('Contact/003', 'Opportunity/006'),
  DYNAMICS.replace('contact', 'invoice'),
  'https://example.com/',
])('offers nothing at %s', (url) =>
  expect(
    readContactName(pageOf('<title>Q4 | Salesforce</title><h1 data-id="header_title">Q4</h1>'), url),
  ).toBeUndefined(),
);

test('a selection is tidied, and a passage is no name', () => {
  expect([' “Ana  Reyes, Jr.”, ', 'word '.repeat(40), ' '].map(tidyName)).toEqual([
    'Ana Reyes, Jr.',
    undefined,
    undefined,
  ]);
});
