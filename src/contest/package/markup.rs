//! Our own Markdown, as HTML or LaTeX. It has a title, sections, lists, emphasis, code, tables and pictures.

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Clone, Copy, PartialEq)]
pub enum Document {
    Statement,
    Article,
    Slides,
}

pub fn title(markdown: &str) -> &str {
    markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
}

/// Links lead into the manual, which a package lacks, so only their text stays.
fn body(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown.split_once('\n').unwrap_or_default().1, Options::ENABLE_TABLES)
        .filter(|event| !matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link)))
}

/// In a package, a picture lies beside its text.
fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A statement as HTML, without its title, and with its pictures inside it.
pub fn html(markdown: &str, pictures: &[(String, Vec<u8>)]) -> String {
    let picture = |wanted: &str| {
        let (_, png) = pictures.iter().find(|(name, _)| name == wanted).expect("one of ours");
        let style = "max-width: 100%; max-height: 28em";
        let data = BASE64_STANDARD.encode(png);
        format!(r#"<img alt="" style="{style}" src="data:image/png;base64,{data}"><br>"#)
    };
    // What would be a picture's hidden text stays, as its caption.
    let events = body(markdown).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => {
            Some(Event::InlineHtml(picture(file_name(&dest_url)).into()))
        }
        Event::End(TagEnd::Image) => None,
        other => Some(other),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

pub fn latex(markdown: &str, document: Document) -> String {
    let mut latex = match document {
        Document::Statement => format!("\\problemname{{{}}}\n\n", title(markdown)),
        _ => String::new(),
    };
    let is_slides = document == Document::Slides;
    let mut is_code = false;
    for event in body(markdown) {
        let mark = match event {
            Event::Text(text) if is_code => &text.into_string(),
            Event::Text(text) => &escaped(&text),
            Event::Code(code) => &format!("\\texttt{{{}}}", escaped(&code).replace("--", "-{}-")),
            Event::SoftBreak | Event::End(TagEnd::Item) => "\n",
            Event::Start(Tag::Paragraph) => "",
            Event::End(TagEnd::Paragraph) => "\n\n",
            Event::Start(Tag::Heading { .. }) if is_slides => {
                let end = if latex.is_empty() { "" } else { "\\end{frame}\n\n" };
                // Only a fragile frame can hold code.
                let options = "fragile,allowframebreaks";
                &format!("{end}\\begin{{frame}}[{options}]{{\\problemtitle}}\n\\textbf{{")
            }
            Event::Start(Tag::Heading { .. }) => "\\section*{",
            Event::End(TagEnd::Heading(_)) => "}\n\n",
            Event::Start(Tag::Emphasis) => "\\emph{",
            Event::Start(Tag::Strong) => "\\textbf{",
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
            Event::Start(Tag::List(None)) => "\\begin{itemize}\n",
            Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
            Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
            Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
            Event::Start(Tag::Item) => "\\item ",
            Event::Start(Tag::Image { dest_url, .. }) => {
                let height = if is_slides { 5 } else { 9 };
                let size = format!("width=14cm,height={height}cm,keepaspectratio");
                let name = file_name(&dest_url);
                &format!("\\begin{{center}}\n\\includegraphics[{size}]{{{name}}}\\\\*\n")
            }
            Event::End(TagEnd::Image) => "\n\\end{center}",
            Event::Start(Tag::CodeBlock(_)) => {
                is_code = true;
                "\\begin{verbatim}\n"
            }
            Event::End(TagEnd::CodeBlock) => {
                is_code = false;
                "\\end{verbatim}\n\n"
            }
            Event::Start(Tag::Table(columns)) => {
                let columns = "l|".repeat(columns.len());
                &format!("\\begin{{center}}\n\\begin{{tabular}}{{|{columns}}}\n\\hline\n")
            }
            Event::End(TagEnd::Table) => "\\end{tabular}\n\\end{center}\n\n",
            Event::Start(Tag::TableHead | Tag::TableRow) | Event::End(TagEnd::TableCell) => "",
            Event::Start(Tag::TableCell) if latex.ends_with('\n') => "",
            Event::Start(Tag::TableCell) => " & ",
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => " \\\\\n\\hline\n",
            other => unreachable!("none of our texts has {other:?}"),
        };
        latex += mark;
    }
    latex + if is_slides { "\\end{frame}\n" } else { "" }
}

/// The signs that a text font may lack, and the one of LaTeX's own that our texts have.
fn escaped(text: &str) -> String {
    let signs = [('≤', "$\\le$"), ('×', "$\\times$"), ('±', "$\\pm$"), ('−', "$-$"), ('_', "\\_")];
    signs.iter().fold(text.to_owned(), |text, &(sign, command)| text.replace(sign, command))
}
