import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { chooseLanguage, LANGUAGES, language, said, say } from "./words.ts";

/** A few letters, under the browser's own list of the languages. */
export function LanguageSwitch({ onChange }: { onChange(tag: string): void }): VNode {
  // The list takes the keys. So after a pointer has used it, the focus goes back to where it was.
  const before = useRef<Element | null>(null);
  return (
    <span class="button quiet language">
      <span aria-hidden="true">{say("language-short")}</span>
      <select
        aria-label={say("language")}
        value={language}
        onPointerDown={() => {
          before.current = document.activeElement;
        }}
        onChange={({ currentTarget }) => {
          chooseLanguage(currentTarget.value);
          onChange(currentTarget.value);
          if (before.current) currentTarget.blur();
          if (before.current instanceof HTMLElement) before.current.focus({ preventScroll: true });
          before.current = null;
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
