import { msg } from '@lit/localize';
import { LANGUAGE_NAMES, type Language } from '../../../../core/translation/languages.js';
import { currentLanguage } from '../../../../core/translation/current-language.js';
import type { OptionsRow, Row } from '../row.js';

export function languageRow(row: OptionsRow): Row {
  const languages = Object.entries(LANGUAGE_NAMES) as [Language, string][];
  return {
    heading: msg('Language'),
    value: LANGUAGE_NAMES[currentLanguage()],
    chief: 'language',
    content: row.choice('language', msg('Language'), [['auto', msg('Like my browser')], ...languages]),
  };
}
