import { msg } from '@lit/localize';
import { LANGUAGE_NAMES, type Language } from '../../../core/translation/languages.js';
import { currentLanguage } from '../../../core/translation/current-language.js';
import { OptionsRow, type Row } from './row.js';

class LanguageOptions extends OptionsRow {
  protected override describe(): Row {
    const languages = Object.entries(LANGUAGE_NAMES) as [Language, string][];
    return {
      heading: msg('Language'),
      value: LANGUAGE_NAMES[currentLanguage()],
      chief: 'language',
      content: this.choice('language', msg('Language'), [['auto', msg('Like my browser')], ...languages]),
    };
  }
}

customElements.define('language-options', LanguageOptions);
