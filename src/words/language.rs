//! From a phrase to a sentence. `web/src/ui/words.ts` does the same for the page.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;

use super::{Phrase, Render, Say};

type Catalogue = FluentBundle<FluentResource>;

/// Each language's tag and files, English first.
const SOURCES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language in which results and errors can be said. `Display` always gives English.
///
/// ```
/// use tilefold::Language;
/// use tilefold::sudominoku::Grade;
///
/// assert_eq!(Language::UKRAINIAN.say(&Grade::Easy), "легка");
/// assert_eq!(Language::from_tag("uk_UA.UTF-8"), Some(Language::UKRAINIAN));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    /// The language of `Display`, and the default.
    pub const ENGLISH: Self = Self("en");
    /// Українська.
    pub const UKRAINIAN: Self = Self("uk");

    /// Every language, English first. A later release may have more.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        SOURCES.iter().map(|&(tag, _)| Self(tag))
    }

    /// The language with this tag or locale name, such as `uk` or `uk_UA.UTF-8`, in either case.
    pub fn from_tag(name: &str) -> Option<Self> {
        let tagged = |tag: &str| Self::all().find(|known| known.0.eq_ignore_ascii_case(tag));
        tagged(name).or_else(|| tagged(name.split(['_', '-', '.']).next()?))
    }

    /// Its tag, such as `uk`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// A result or an error, in words. The wording may change between releases.
    ///
    /// The first call for a language loads its messages, which takes about a millisecond.
    pub fn say(self, what: &dyn Say) -> String {
        plain(&self.value(&what.to_phrase())).into_owned()
    }

    /// The JSON form that `build` makes, on one line, with its phrases said in this language.
    pub(crate) fn json<T: Serialize>(self, build: impl FnOnce(Render<'_>) -> T) -> String {
        let form = build(&|phrase| Phrase::Text(self.say(&phrase)));
        serde_json::to_string(&form).expect("it has only string keys")
    }

    fn value(self, phrase: &Phrase) -> FluentValue<'_> {
        let (id, variables) = match phrase {
            Phrase::Text(text) => return text.as_str().into(),
            Phrase::Number(number) => return number.into(),
            Phrase::Message { id, variables } => (*id, variables),
        };
        // What a translation lacks is said in English.
        let found = [self, Self::ENGLISH].into_iter().map(Self::catalogue).find_map(|catalogue| {
            let message = catalogue.get_message(id)?;
            Some((catalogue, message.value()?, message))
        });
        let Some((catalogue, pattern, message)) = found else { return id.into() };
        let values: FluentArgs<'_> =
            variables.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let format = |pattern| {
            catalogue.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
        };
        let forms: Vec<_> =
            message.attributes().map(|form| (form.id(), format(form.value()))).collect();
        if forms.is_empty() {
            format(pattern).into()
        } else {
            FluentValue::Custom(Box::new(Inflected { plain: format(pattern), forms }))
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; SOURCES.len()] = [const { OnceLock::new() }; _];
        let index = Self::all().position(|language| language == self).expect("it has a catalogue");
        LOADED[index].get_or_init(|| {
            let (tag, files) = SOURCES[index];
            let mut catalogue = Catalogue::new_concurrent(vec![tag.parse().unwrap_or_default()]);
            // A terminal would show the marks that isolate a variable's direction.
            catalogue.set_use_isolating(false);
            catalogue.add_function("FORM", form).expect("it is new");
            catalogue.add_function("CAPITAL", capital).expect("it is new");
            for &file in files {
                let parsed = FluentResource::try_new(file.to_owned());
                catalogue
                    .add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
            }
            catalogue
        })
    }
}

/// A message that stands inside another, with its attributes as its grammatical forms.
#[derive(Clone, Debug, PartialEq)]
struct Inflected {
    plain: String,
    forms: Vec<(&'static str, String)>,
}

impl FluentType for Inflected {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.plain.clone().into()
    }
}

fn inflected<'a>(value: &'a FluentValue<'_>) -> Option<&'a Inflected> {
    let FluentValue::Custom(custom) = value else { return None };
    (**custom).as_any().downcast_ref()
}

fn plain<'a>(value: &'a FluentValue<'_>) -> Cow<'a, str> {
    match value {
        FluentValue::String(text) => Cow::Borrowed(text),
        FluentValue::Number(number) => number.as_string(),
        _ => inflected(value).map_or("", |words| &words.plain).into(),
    }
}

/// `FORM($unit, "in")`: that form, or the plain one if there is no such.
fn form<'a>(given: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [value, name] = given else { return FluentValue::Error };
    let mut forms = inflected(value).into_iter().flat_map(|words| &words.forms);
    forms
        .find(|form| form.0 == plain(name))
        .map_or_else(|| value.clone(), |form| form.1.clone().into())
}

/// `CAPITAL($unit)`: with a capital first letter.
fn capital<'a>(given: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let text = given.first().map(plain).unwrap_or_default();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
