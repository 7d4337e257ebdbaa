import { describe, expect, it } from 'vitest';
import { clientOf } from '../../../../core/ritual/client-name.js';

// All names are fictional.
describe('a client in the closing', () => {
  it.each([
    ['De La Cruz, Maria Elena', 'Maria Elena De La Cruz'],
    ['Dana Harlow', 'Dana Harlow'],
    ['  Dana   Harlow ', 'Dana Harlow'],
    ['Harlow, Dana', 'Dana Harlow'],
    ['Lee Harlow, Jr.', 'Lee Harlow'],
    ['Dana Harlow, CFA, CFP', 'Dana Harlow'],
    ['Dana Harlow,CFP®,ChFC®', 'Dana Harlow'],
    ['Lee Harlow, Jr., MD', 'Lee Harlow'],
    ['Lee Harlow Jr., M.D., F.A.C.S.', 'Lee Harlow Jr.'],
    ['Dana Harlow CFP®', 'Dana Harlow'],
    ['Dana Harlow CFP ®', 'Dana Harlow'],
    ['Dana Harlow CFA CPA/PFS', 'Dana Harlow'],
    ['Dana Harlow CFP®, ChFC®', 'Dana Harlow'],
    ['Dana Harlow Ph.D.', 'Dana Harlow'],
    ['Dana Harlow (CPA)', 'Dana Harlow'],
    ['Dana Harlow | QPFC®', 'Dana Harlow'],
    ['Dana Harlow DO (she/her)', 'Dana Harlow'],
    ['Lee Harlow Jr. MD', 'Lee Harlow Jr.'],
    ['Minh Van Do', 'Minh Van Do'],
    ['Jean Pierre ROY', 'Jean Pierre ROY'],
    ['Md Rahman', 'Md Rahman'],
    ['Lee Harlow, 3rd', 'Lee Harlow'],
    ['Dana Harlow, DVM', 'Dana Harlow'],
    ['Dana Harlow, DACVIM', 'Dana Harlow'],
    ['Ngozi Okafor, ChSNC, M.Ed., PA-C', 'Ngozi Okafor'],
    ['Dana Harlow, CPA/PFS', 'Dana Harlow'],
    ['Dana Harlow, CPA & CFP', 'Dana Harlow'],
    ['Lee Harlow, USN (Ret.)', 'Lee Harlow'],
    ['dana harlow, cfp', 'dana harlow'],
    ['Dana Harlow,', 'Dana Harlow'],
    ['Harlow, Dana, CFA, QPFC', 'Dana Harlow'],
    ['Harlow, Dana CFP', 'Dana Harlow'],
    ['Harlow, Lee Jr.', 'Lee Harlow'],
    ['Harlow Jr., Lee', 'Lee Harlow'],
    ['Harlow, Jr., Lee', 'Lee Harlow'],
    ['Harlow, Dr. Dana J.', 'Dr. Dana J. Harlow'],
    ['Harlow, Ed', 'Ed Harlow'],
    ['Nguyen, Do', 'Do Nguyen'],
    ['Harlow, DeShawn', 'DeShawn Harlow'],
    ['OKAFOR, NGOZI', 'NGOZI OKAFOR'],
    ['Garcia Lopez, Maria', 'Maria Garcia Lopez'],
    ['Sandy Anderson', 'Sandy Anderson'],
    ['Vincent Banks', 'Vincent Banks'],
    ['Ira Fenwick', 'Ira Fenwick'],
    ['Theo Cohen', 'Theo Cohen'],
    ['Harlow Household', 'the Harlow family'],
    ['The Okafor Family', 'the Okafor family'],
    ['王伟', '王伟'],
  ])('speaks of %s as one', (given, name) => {
    expect(clientOf(given)).toEqual({ name, isPlural: false });
  });

  it.each([
    ['Dana and Lee Harlow', 'Dana and Lee Harlow'],
    ['Mr. & Mrs. Okafor', 'Mr. & Mrs. Okafor'],
    ['Harlow, Dana & Lee', 'Dana & Lee Harlow'],
    ['Harlow, Dana and Lee', 'Dana and Lee Harlow'],
    ['Okafor, Chidi and Ngozi', 'Chidi and Ngozi Okafor'],
    ['van der Berg, Dana M. and Lee J.', 'Dana M. and Lee J. van der Berg'],
    ['Harlow, Lee and Mary Ann', 'Lee and Mary Ann Harlow'],
    ['Harlow, Mr. and Mrs. Lee', 'Mr. and Mrs. Lee Harlow'],
    ['HARLOW, DANA AND LEE', 'DANA AND LEE HARLOW'],
    ['Harlow, Dana and Lee, Jr.', 'Dana and Lee Harlow'],
    ['Harlow, Dana & Fenwick, Lee', 'Dana Harlow & Lee Fenwick'],
    ['Dana Harlow, MD and Lee Harlow, PhD', 'Dana Harlow and Lee Harlow'],
    ['Harlow, Dana and Lee Fenwick', 'Harlow, Dana and Lee Fenwick'],
    ['Dana, Lee & Sam', 'Dana, Lee & Sam'],
    ['Dana, Lee and Sam', 'Dana, Lee and Sam'],
    ['Dana Harlow, Lee Fenwick', 'Dana Harlow, Lee Fenwick'],
    ['Dana/Lee Harlow', 'Dana/Lee Harlow'],
    ['Dana Harlow CFP® and Lee Harlow MD', 'Dana Harlow and Lee Harlow'],
    ['The Harlows', 'the Harlows'],
    ['Dana & Lee Harlow Household', 'Dana & Lee Harlow'],
  ])('speaks of %s as several', (given, name) => {
    expect(clientOf(given)).toEqual({ name, isPlural: true });
  });

  it.each([
    'Dana Harlow, Realtor',
    'Ngozi Okafor, Dipl.-Ing.',
    'Dana Harlow, Managing Director',
    'Dana Harlow, Founder & CEO',
    'DANA HARLOW, QPFC',
    'Harlow, QPFC',
    'Harlow, Dana, Dr.',
  ])('is unsure of %s, and leaves it as typed', (name) => {
    expect(clientOf(name)).toEqual({ name, isPlural: false });
  });

  it.each([
    'Harlow, Dana, TTEE',
    'Dana Harlow, DDS, PC',
    'Dana Harlow, CPA, PLLC',
    'Fenwick, N.A.',
    'Harlow, Dana and Lee, Trustees',
    'Harlow Family Trust',
    'Dana and Lee Harlow Revocable Trust',
    'Estate of Lee Harlow',
    'Dana Harlow IRA',
    'Fenwick, LLC',
    'Fenwick Inc.',
    'Fenwick & Co.',
    'Fenwick & Sons',
    'Okafor Dental',
    'Okafor Holdings',
    'The Fenwick Foundation',
    'Fenwick GmbH',
    'B&Q',
    'dana@example.com',
    '0031234',
    'undefined',
    ' ',
    '\u200b',
  ])('leaves %j as "your client"', (given) => {
    expect(clientOf(given)).toBeUndefined();
  });
});
