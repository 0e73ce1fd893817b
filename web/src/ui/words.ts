/** The page's language, and the call that turns a phrase into a sentence, as `src/words` has it. */

import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
} from "@fluent/bundle";
import { phrase, type Variables } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { attempt } from "./storage.ts";

const ENGLISH = "en";
const KEY = "tilefold.language";

const FILES = Object.entries(
  import.meta.glob<string>(
    "../../../src/words/*/{grammar,page,puzzle,reader,reasoning,setting,shapes}.ftl",
    {
      query: "?raw",
      import: "default",
      eager: true,
    },
  ),
).map(([path, text]) => ({ tag: path.split("/").at(-2) ?? ENGLISH, text }));

export const LANGUAGES: string[] = [...new Set(FILES.map(({ tag }) => tag))];

const wanted = [attempt(() => localStorage.getItem(KEY)) ?? "", ...navigator.languages];
export let language: string =
  wanted.flatMap((tag) => [tag, ...tag.split("-", 1)]).find((tag) => LANGUAGES.includes(tag)) ??
  ENGLISH;

export function chooseLanguage(tag: string): void {
  language = tag;
  attempt(() => localStorage.setItem(KEY, tag));
}

export function say(id: string, variables?: Variables): string {
  return said(phrase(id, variables));
}

export function said(what: Phrase, tag = language): string {
  return plain(fluentValue(what, tag));
}

export function sentence(text: Phrase): string {
  return say("sentence", { text });
}

export function capitalised(text: Phrase): string {
  return say("capitalised", { text });
}

/** A message that stands inside another, with its attributes as its grammatical forms. */
class Inflected extends FluentType<string> {
  constructor(
    value: string,
    readonly forms: Map<string, string>,
  ) {
    super(value);
  }

  toString(): string {
    return this.value;
  }
}

function plain(value: FluentValue | undefined): string {
  return String(value?.valueOf() ?? "");
}

function fluentValue(what: Phrase, tag: string): FluentValue {
  if (typeof what === "string") return what;
  if (typeof what === "number") return new FluentNumber(what, { useGrouping: false });
  // What a translation lacks is said in English.
  const catalogue = catalogueOf(catalogueOf(tag).hasMessage(what.id) ? tag : ENGLISH);
  const message = catalogue.getMessage(what.id);
  if (!message?.value) return what.id;
  const values = Object.fromEntries(
    what.variables.map(([name, of]) => [name, fluentValue(of, tag)]),
  );
  const text = catalogue.formatPattern(message.value, values);
  const forms = Object.entries(message.attributes).map(
    ([name, form]) => [name, catalogue.formatPattern(form, values)] as const,
  );
  return forms.length > 0 ? new Inflected(text, new Map(forms)) : text;
}

const functions = {
  FORM: ([value, name]: FluentValue[]) =>
    (value instanceof Inflected && value.forms.get(plain(name))) || plain(value),
  CAPITAL: ([value]: FluentValue[]) => plain(value).replace(/^./, (first) => first.toUpperCase()),
};

const loaded = new Map<string, FluentBundle>();

function catalogueOf(tag: string): FluentBundle {
  let catalogue = loaded.get(tag);
  if (!catalogue) {
    catalogue = new FluentBundle(tag, { functions, useIsolating: false });
    for (const file of FILES)
      if (file.tag === tag) catalogue.addResource(new FluentResource(file.text));
    loaded.set(tag, catalogue);
  }
  return catalogue;
}
