import { useId, type ReactNode } from 'react';
import { LANGUAGES, LANGUAGE_NAMES } from '../../../locales/languages';
import { usePreference } from '../store/use-preferences';
import { currentLocale, t } from '../text/language';
import { Select } from '../ui/select';

export function LanguageField(): ReactNode {
  const [choice, setChoice] = usePreference('language');
  const [id, noteId] = [useId(), useId()];
  const isTranslation = currentLocale().language !== 'en';
  return (
    <div className="stack">
      <label className="label" htmlFor={id}>
        {t('settings.language')}
      </label>
      <Select
        id={id}
        data-testid="language"
        value={choice}
        aria-describedby={isTranslation ? noteId : undefined}
        onChange={({ target }) => {
          setChoice(LANGUAGES.find((language) => language === target.value) ?? 'system');
        }}
      >
        <option value="system">{t('settings.system')}</option>
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </Select>
      {isTranslation && (
        <p id={noteId} className="small muted">
          {t('settings.language.unchecked')}
        </p>
      )}
    </div>
  );
}
