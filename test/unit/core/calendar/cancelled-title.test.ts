import { expect, test } from 'vitest';
import { readCancellation } from '../../../../core/calendar/cancelled-title.js';

test.each([
  'Canceled: Declined: Okafor review',
  'Peruutettu: Okafor review',
  'CANCELED - Okafor review',
  'CANCELLED Okafor review',
  'CANCELLED-Okafor review',
  '**Cancelled** Okafor review',
  '[cancelled] Okafor review',
  '❌ Cancelled – Okafor review',
  'CXL - Okafor review',
  'Client cancelled - Okafor review',
  'Annulé - Okafor review',
  'Okafor review (Cancelled)',
  'Okafor review (canceled by client)',
  'Okafor review - cancelled 6/4',
  'Okafor review -- cancelled',
  'Okafor review CANCELLED',
  'Okafor review cancelled',
  'Okafor (CANCELLED) review',
])('“%s” is off, and is known by its own title', (marked) => {
  expect(readCancellation(marked)).toEqual({ title: 'Okafor review', isCancelled: true });
});

test.each([
  'Cancelled check reissue with Ada',
  'CANCELLED CHECK REISSUE',
  'Cancelled-check reissue',
  'Policy cancelled - call Ada',
  'Ada - policy cancelled',
  'Ada - cancelled annuity options',
  'Okafor review (cancelled policy)',
  'Okafor review - cancelled?',
  'Okafor review NOT CANCELLED',
  'Cancellation policy review',
  'Okafor - declined',
])('“%s” is a meeting', (title) => {
  expect(readCancellation(title)).toEqual({ title, isCancelled: false });
});
