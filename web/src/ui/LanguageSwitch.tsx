import type { VNode } from "preact";
import { phrase } from "../engine/phrase.ts";
import { chooseLanguage, LANGUAGES, language, said, say } from "./words.ts";

/** A few letters, under the browser's own list of the languages. */
export function LanguageSwitch({ onChange }: { onChange(tag: string): void }): VNode {
  return (
    <span class="button quiet language">
      <span aria-hidden="true">{say("language-short")}</span>
      <select
        aria-label={say("language")}
        value={language}
        onChange={({ currentTarget }) => {
          chooseLanguage(currentTarget.value);
          onChange(currentTarget.value);
        }}
      >
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {said(phrase("language-name"), tag)}
          </option>
        ))}
      </select>
    </span>
  );
}
