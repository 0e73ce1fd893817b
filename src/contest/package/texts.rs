//! The statements and the editorials of the manual, in each form that a judge takes.

use super::markup::{self, Document};
use super::{Files, Format, Package, pictures, scoring};
use crate::contest::Problem;
use crate::contest::plan::{Role, Test};
use crate::words::{Language, phrase};

/// A problem in one language, in Markdown.
pub struct Text {
    pub tag: &'static str,
    /// The language, as Eolymp wants it in the name of an editorial.
    in_full: &'static str,
    statement: &'static str,
    editorial: &'static str,
}

macro_rules! page {
    ($folder:literal, $problem:literal, $tag:literal) => {
        include_str!(concat!("../../../docs/", $folder, "/", $problem, ".", $tag, ".md"))
    };
}

macro_rules! texts {
    ($problem:literal) => {
        [texts!($problem, "en", "english"), texts!($problem, "uk", "ukrainian")]
    };
    ($problem:literal, $tag:literal, $in_full:literal) => {
        Text {
            tag: $tag,
            in_full: $in_full,
            statement: page!("statements", $problem, $tag),
            editorial: page!("editorials", $problem, $tag),
        }
    };
}

/// English first.
pub fn of(problem: Problem) -> [Text; 2] {
    match problem {
        Problem::Sudominoku => texts!("sudominoku"),
        Problem::Hypercube => texts!("hypercube"),
    }
}

impl Text {
    pub fn title(&self) -> &'static str {
        markup::title(self.statement)
    }

    fn language(&self) -> Language {
        Language::from_tag(self.tag).expect("it has a catalogue")
    }

    /// A link to its place on a page that has every language.
    fn link(&self) -> String {
        let name = self.language().say(&phrase!("language-name"));
        format!(r##"<a href="#{}">{name}</a>"##, self.tag)
    }
}

pub fn add(Package { plan, format, is_scored, .. }: Package, tests: &[Test], files: &mut Files) {
    let head = include_str!("head.html").replace("TITLE", of(plan.problem)[0].title());
    let head = head.replace("LINKS", &of(plan.problem).map(|text| text.link()).join(" · "));
    let mut statements = head.clone();
    let mut editorials = head;
    for text in of(plan.problem) {
        let Text { tag, in_full, editorial, .. } = text;
        let language = text.language();
        // From its comment on, the page has the samples, which a judge shows by itself.
        let mut statement = text.statement.split("\n<!--").next().unwrap_or_default().to_owned();
        if tests.iter().any(|test| test.role == Role::Speed) {
            statement += &(language.say(&phrase!("statement-speed")) + "\n");
        }
        if is_scored {
            statement += &scoring::section(tests, language);
        }

        let pictures = pictures::of(plan.problem, language);
        let (figure, png) = &pictures[0];
        let html = markup::html(&statement, &pictures);
        let mut add = |path: String, contents: &[u8]| _ = files.insert(path, contents.into());
        add(format!("attachments/{figure}"), png);
        if format == Format::Eolymp {
            add(format!("statement/{tag}.html"), html.as_bytes());
        } else {
            let folder = if format == Format::Legacy { "problem_statement" } else { "statement" };
            let mut latex = markup::latex(&statement, Document::Statement);
            if !text.title().is_ascii() {
                // The font that problemtools has for headings lacks Cyrillic.
                latex.insert_str(0, "\\renewcommand{\\sfdefault}{\\rmdefault}\n");
            }
            add(format!("{folder}/problem.{tag}.tex"), latex.as_bytes());
            add(format!("{folder}/{figure}"), png);
        }
        let article = |title, body| {
            format!("<article id=\"{tag}\" lang=\"{tag}\">\n<h1>{title}</h1>\n{body}</article>\n")
        };
        statements += &article(text.title(), html + &samples(tests, language));

        if format == Format::Legacy {
            editorials += &article(markup::title(editorial), markup::html(editorial, &pictures));
            continue;
        }
        let mut article = markup::latex(editorial, Document::Article);
        if format == Format::Eolymp {
            // Its parser knows no starred heading.
            article = article.replace("\\section*{", "\\section{");
        }
        add(format!("solution/editorial.{in_full}.tex"), article.as_bytes());
        pictures.iter().for_each(|(name, png)| add(format!("solution/{name}"), png));
        if format == Format::Of2025 {
            add(
                format!("solution/solution.{tag}.tex"),
                markup::latex(editorial, Document::Slides).as_bytes(),
            );
            add("bapctools.uk.tex".into(), include_bytes!("bapctools.uk.tex"));
        }
    }
    if format != Format::Eolymp {
        // DOMjudge takes one statement, and no LaTeX.
        files.insert("problem.html".into(), statements.into());
    }
    if format == Format::Legacy {
        // This version allows no folder for editorials.
        files.insert("editorial.html".into(), editorials.into());
    }
}

/// A test has no character that HTML would take for its own.
fn samples(tests: &[Test], language: Language) -> String {
    let [input, output] =
        [phrase!("sample-input"), phrase!("sample-output")].map(|p| language.say(&p));
    let row = |Test { case, .. }: &Test| {
        format!("<tr><td><pre>{}</pre><td><pre>{}</pre>\n", case.input(), case.answer())
    };
    let rows: String = tests.iter().filter(|test| test.role == Role::Sample).map(row).collect();
    format!("<table>\n<tr><th>{input}<th>{output}\n{rows}</table>\n")
}
