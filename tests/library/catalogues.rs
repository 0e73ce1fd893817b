//! The catalogues, against each other and against the code that names their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use tilefold::internal::words::{Language, decimal, phrase, thousands};

use crate::common::path;
use crate::common::ukrainian::{assert_no_english, in_ukrainian};

type Names = BTreeSet<String>;

#[derive(Default)]
struct Message {
    variables: Names,
    /// Its words, with a space for each variable.
    text: String,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
        self.text.push(' ');
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.text.push(' ');
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            _ => {}
        }
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// By file and id.
fn catalogue(tag: &str) -> BTreeMap<(String, String), Message> {
    let mut messages = BTreeMap::new();
    let mut ids = Names::new();
    for file in files(&path("src/words").join(tag)) {
        let source = fs::read_to_string(&file).unwrap();
        let parsed = fluent_syntax::parser::parse(source.as_str());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            let Entry::Message(parsed) = entry else { continue };
            let id = parsed.id.name.to_owned();
            let mut message = Message::default();
            message.add_pattern(parsed.value.as_ref().expect(&id));
            parsed.attributes.iter().for_each(|form| message.add_pattern(&form.value));
            assert!(ids.insert(id.clone()), "{tag} has {id} twice");
            messages.insert((file.file_name().unwrap().display().to_string(), id), message);
        }
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = catalogue("en");
    for tag in Language::all().map(Language::tag) {
        let mut other = catalogue(tag);
        for (key, message) in &english {
            let translated = other.remove(key).unwrap_or_else(|| panic!("{tag} lacks {key:?}"));
            assert_eq!(translated.variables, message.variables, "{tag}: {key:?}");
        }
        assert!(other.is_empty(), "only {tag} has {:?}", other.keys());
    }
}

/// The variables of a call, from its text after the id: `, a, b = 1)`, or `, { a, b: 1 })`.
fn variables_given(call: &str) -> Names {
    let start = call.trim_start_matches([',', ' ', '\n']).trim_start_matches('{');
    let mut depth = 0;
    let mut is_quoted = false;
    let mut outside = String::new();
    for c in start.chars() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outside.push(c),
            _ => {}
        }
    }
    let names = outside.split(',').filter_map(|given| given.split(['=', ':']).next());
    names.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
}

#[test]
fn each_message_is_used_and_each_use_gives_its_variables() {
    let english: BTreeMap<_, _> =
        catalogue("en").into_iter().map(|((_, id), message)| (id, message.variables)).collect();
    let mut unused: BTreeSet<_> = english.keys().map(String::as_str).collect();
    for file in ["src", "web/src", "web/engine/src"].into_iter().flat_map(|at| files(&path(at))) {
        let source = fs::read_to_string(&file).unwrap_or_default();
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        let code = source.lines().filter(is_code).collect::<Vec<_>>().join("\n");
        let calls = ["phrase!(", "say!(", "phrase(", "say("].map(|call| code.split(call).skip(1));
        for call in
            calls.into_iter().flatten().filter_map(|call| call.trim_start().strip_prefix('"'))
        {
            let (id, _) = call.split_once('"').unwrap();
            let wanted = english.get(id).unwrap_or_else(|| panic!("{file:?}: there is no {id}"));
            let rest = &code[call.as_ptr().addr() - code.as_ptr().addr() + id.len() + 1..];
            assert_eq!(&variables_given(rest), wanted, "{file:?}: {id}");
            unused.remove(id);
        }
    }
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_ukrainian_message_has_an_english_word() {
    catalogue("uk").values().for_each(|message| assert_no_english(&message.text));
}

#[test]
#[should_panic(expected = r#"["cell"]"#)]
fn an_english_word_is_found() {
    assert_no_english("у «file» з --flag є cell.");
}

#[test]
fn ukrainian_has_its_plurals_cases_and_marks() {
    let counted =
        [1, 2, 5, 11, 21, 104].map(|count| in_ukrainian(phrase!("solution-count", count)));
    assert_eq!(
        counted.join(", "),
        "1 розв'язок, 2 розв'язки, 5 розв'язків, 11 розв'язків, 21 розв'язок, 104 розв'язки"
    );
    let unit = phrase!("box", number = 5);
    assert_eq!(
        in_ukrainian(phrase!("unit-has-two", unit, digit = 7, first = "D4", second = "E5")),
        "у центральному квадраті цифра 7 стоїть двічі: у клітинках D4 та E5"
    );
    assert_eq!(in_ukrainian(decimal(0.25)), "0,25");
    assert_eq!(in_ukrainian(thousands(1_020_003)), "1\u{a0}020\u{a0}003");
}
