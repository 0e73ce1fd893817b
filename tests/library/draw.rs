//! Pictures, read back from their bytes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tilefold::draw::{Drawing, Figure, PerPage, missing_characters};
use tilefold::nets::Shape;
use tilefold::sudominoku::{Cell, Digit, Puzzle};

use crate::common;

const DALI_CROSS: &str = "3 3 4  ... .x. ...  .x. xxx .x.  ... .x. ...  ... .x. ...";

fn puzzle() -> Puzzle {
    common::puzzles(&common::read("examples/sudominoku.in")).remove(0)
}

fn shape(text: &str) -> Figure {
    Figure::shape(&text.parse().unwrap()).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

struct Text {
    text: String,
    at: [f64; 2],
    is_bold: bool,
}

fn texts(svg: &str) -> Vec<Text> {
    let text = |element: &str| Text {
        text: between(element, ">", "</text>").to_owned(),
        at: [" x=\"", " y=\""].map(|name| between(element, name, "\"").parse().unwrap()),
        is_bold: between(element, " ", ">").contains("bold"),
    };
    svg.split("<text").skip(1).map(text).collect()
}

/// Each digit on the board, with the cell that the labels give it and whether it is bold; and the
/// texts under the board.
fn read_board(figure: Figure) -> (BTreeSet<(String, String, bool)>, Vec<Text>) {
    let mut texts = texts(&Drawing::new([figure]).svg());
    let (columns, rows): (Vec<_>, Vec<_>) =
        (texts.drain(..9).collect(), texts.drain(..9).collect());
    let level_with = |labels: &[Text], axis: usize, digit: &Text| {
        let label = labels.iter().find(|label| (label.at[axis] - digit.at[axis]).abs() < 10.0);
        label.map(|label| label.text.clone())
    };
    let (board, below): (Vec<_>, _) =
        texts.into_iter().partition(|text| level_with(&rows, 1, text).is_some());
    let placed = |digit: Text| {
        let cell =
            level_with(&rows, 1, &digit).unwrap() + &level_with(&columns, 0, &digit).unwrap();
        (cell, digit.text, digit.is_bold)
    };
    (board.into_iter().map(placed).collect(), below)
}

#[test]
fn a_board_shows_what_is_given_in_bold_and_the_solution_only_if_asked() {
    let puzzle = puzzle();
    let halves = puzzle.placements().iter().flat_map(|placement| placement.halves());
    let givens: Vec<_> = Digit::all().zip(puzzle.singles()).chain(halves).collect();
    let shown = |(digit, cell): (Digit, Cell)| {
        (cell.to_string(), digit.to_string(), givens.contains(&(digit, cell)))
    };
    assert_eq!(read_board(Figure::puzzle(&puzzle)).0, givens.iter().copied().map(shown).collect());
    let solution = puzzle.solve().unwrap();
    let all = Cell::all().map(|cell| shown((solution.grid()[cell], cell)));
    assert_eq!(read_board(Figure::solution(&puzzle, &solution)).0, all.collect());
}

#[test]
fn the_checklist_has_every_domino_and_strikes_out_those_placed() {
    let (_, list) = read_board(Figure::puzzle(&puzzle()));
    let name = |pair: &[Text]| format!("{}-{}", pair[0].text, pair[1].text);
    assert_eq!(list.chunks(2).map(name).collect::<BTreeSet<_>>().len(), 36);
    let struck: BTreeSet<_> = list.chunks(2).filter(|pair| !pair[0].is_bold).map(name).collect();
    assert_eq!(
        struck,
        puzzle().placements().iter().map(|placed| placed.domino().to_string()).collect()
    );
}

fn words(figure: Figure) -> Vec<String> {
    texts(&Drawing::new([figure]).svg()).into_iter().map(|text| text.text).collect()
}

#[test]
fn a_shape_is_captioned_with_what_its_picture_cannot_show() {
    for (text, remark) in [
        (DALI_CROSS, "out of sight: +z"),
        ("8 1 1 xxxxxxxx", "No net: a clash on −x, +x, −w, +w; nothing on −y, +y, −z, +z"),
        ("2 1 1 xx", "No net: a net has 8 cells, and this shape has 2"),
    ] {
        let words = words(shape(text));
        assert!(words.contains(&remark.to_owned()), "{words:?}");
        assert_eq!(words.contains(&"clash".to_owned()), remark.contains("clash"));
    }
}

#[test]
fn each_square_of_a_flat_net_is_labelled_with_its_facet() {
    let net = Shape::new([[1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [1, 3]]).unwrap();
    let mut labels = texts(&Drawing::new([Figure::shape(&net).unwrap()]).svg());
    labels.truncate(6);
    labels.sort_by_key(|label| [label.at[1] as i32, label.at[0] as i32]);
    let facets: Vec<_> = net.fold().unwrap().facets().iter().map(ToString::to_string).collect();
    assert_eq!(labels.iter().map(|label| label.text.replace('−', "-")).collect::<Vec<_>>(), facets);
}

#[test]
fn a_title_stays_text_in_an_svg() {
    let svg = Drawing::new([shape(DALI_CROSS)]).title("<b>Я & \"ты\"\0\n</b>").svg();
    assert_eq!(texts(&svg)[0].text, "&lt;b&gt;Я &amp; \"ты\"  &lt;/b&gt;");
    assert!(!svg.contains("<b>") && !svg.contains('\0'));
    assert_eq!(missing_characters("Ёж, Ωß\n数独数"), ['数', '独']);
}

#[test]
fn a_png_has_the_colours_of_the_svg() {
    let drawing = Drawing::new([shape(DALI_CROSS)]);
    let mut reader = png::Decoder::new(std::io::Cursor::new(drawing.png())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut bytes).unwrap().color_type, png::ColorType::Rgb);
    let pixels: BTreeSet<_> = bytes.chunks(3).collect();
    let hex: Vec<_> =
        pixels.iter().map(|rgb| format!("{:02x}{:02x}{:02x}", rgb[0], rgb[1], rgb[2])).collect();
    let svg = drawing.svg();
    let fills: BTreeSet<_> =
        svg.split("fill=\"#").skip(1).map(|rest| rest[..6].to_owned()).collect();
    assert!(fills.len() > 16 && fills.iter().all(|fill| hex.contains(fill)));
}

/// The width of the pages in points, and the texts of each, as a reader would copy them.
fn read_pdf(drawing: &Drawing) -> (u32, Vec<Vec<String>>) {
    let file = drawing.pdf();
    let as_text = |bytes: &[u8]| String::from_iter(bytes.iter().copied().map(char::from));
    let starts = (0..file.len()).filter(|&at| file[at..].starts_with(b"\nstream\n"));
    let stream_at = |at: usize| {
        let object = file[..at].windows(6).rposition(|bytes| bytes == b" 0 obj").unwrap();
        let id = file[..object].rsplit(|&byte| byte == b'\n').next().unwrap();
        let inflated = miniz_oxide::inflate::decompress_to_vec_zlib(&file[at + 8..]).unwrap();
        (as_text(id).parse().unwrap(), as_text(&inflated))
    };
    let streams: BTreeMap<u32, String> = starts.map(stream_at).collect();
    let hex = |digits: &str| u32::from_str_radix(digits, 16).unwrap();
    let pairs = |cmap: &String| -> HashMap<u32, char> {
        let lines = between(cmap, "beginbfchar\n", "endbfchar").lines();
        lines.map(|line| (hex(&line[1..5]), char::from_u32(hex(&line[8..12])).unwrap())).collect()
    };
    let fonts: Vec<_> =
        streams.values().filter(|stream| stream.contains("beginbfchar")).map(pairs).collect();
    let shown = |block: &str| {
        let font = &fonts[usize::from(block.starts_with("/B"))];
        let codes = string_bytes(between(block, "Tm\n", " Tj"));
        codes.chunks(2).map(|code| font[&(code[0] << 8 | code[1])]).collect()
    };
    let contents = |page: &str| -> String {
        let page = page.split_once("endobj").unwrap().0;
        let ids = if page.contains("/Contents") { between(page, "/Contents [", "]") } else { "" };
        ids.split_terminator(" 0 R").map(|id| &*streams[&id.trim().parse().unwrap()]).collect()
    };
    let file = as_text(&file);
    let pages = file.split("/Type /Page\n").skip(1).map(contents);
    let width: f64 = between(&file, "/MediaBox [0 0 ", " ").parse().unwrap();
    (width as u32, pages.map(|page| page.split("BT\n").skip(1).map(shown).collect()).collect())
}

/// The bytes of a PDF string, in either of its two forms.
fn string_bytes(string: &str) -> Vec<u32> {
    let inside = &string[1..string.len() - 1];
    if string.starts_with('<') {
        let byte = |at| u32::from_str_radix(&inside[at..at + 2], 16).unwrap();
        return (0..inside.len()).step_by(2).map(byte).collect();
    }
    let mut rest = inside.chars();
    let mut bytes = Vec::new();
    while let Some(character) = rest.next() {
        bytes.push(match (character == '\\').then(|| rest.next().unwrap()) {
            None => character.into(),
            Some(first @ '0'..='7') => {
                let octal: String = [first].into_iter().chain(rest.by_ref().take(2)).collect();
                u32::from_str_radix(&octal, 8).unwrap()
            }
            Some(letter) => "btn.fr".find(letter).map_or(letter.into(), |at| 8 + at as u32),
        });
    }
    bytes
}

fn numbered(figure: &Figure, noun: &str, count: usize) -> Vec<Figure> {
    (1..=count).map(|number| figure.clone().name(&format!("{noun} {number}"))).collect()
}

fn count_on_each(pages: &[Vec<String>], noun: &str) -> Vec<usize> {
    pages.iter().map(|page| page.iter().filter(|text| text.starts_with(noun)).count()).collect()
}

#[test]
fn a_booklet_has_its_title_and_number_on_every_page_and_answers_at_the_back() {
    let puzzle = puzzle();
    let title = "Задачи (1\\2) 数独";
    let answer = Figure::solution(&puzzle, &puzzle.solve().unwrap());
    let booklet = Drawing::new(numbered(&Figure::puzzle(&puzzle), "Puzzle", 7)).title(title);
    let booklet = booklet.answers(numbered(&answer, "Solved", 13));
    for (per_page, expected) in [
        (PerPage::One, &[1; 7][..]),
        (PerPage::Two, &[2, 2, 2, 1]),
        (PerPage::Four, &[4, 3]),
        (PerPage::Six, &[6, 1]),
    ] {
        let (width, pages) = read_pdf(&booklet.clone().per_page(per_page));
        assert_eq!(width, 595);
        assert_eq!(count_on_each(&pages, "Puzzle"), [expected, &[0, 0]].concat());
        assert_eq!(count_on_each(&pages[expected.len()..], "Solved"), [12, 1]);
        for (number, page) in (1..).zip(&pages) {
            assert_eq!((&page[0][..], page.last().unwrap()), (title, &number.to_string()));
        }
    }
}

#[test]
fn the_rules_stand_once_in_a_booklet() {
    let booklet = Drawing::new(numbered(&Figure::puzzle(&puzzle()), "Puzzle", 9));
    for (has_intro, is_bound, page) in
        [(false, false, 0), (true, false, 0), (false, true, 0), (true, true, 1)]
    {
        let (_, pages) = read_pdf(&booklet.clone().intro(has_intro).bound(is_bound));
        let counts = count_on_each(&pages, "Fill every row");
        assert_eq!((counts[page], counts.iter().sum()), (1, 1));
    }
}

#[test]
fn the_checklist_has_a_row_for_each_lower_digit_and_a_column_for_each_higher() {
    let (_, list) = read_board(Figure::puzzle(&puzzle()));
    for (a, b) in list.chunks(2).flat_map(|a| list.chunks(2).map(move |b| (a, b))) {
        let is_level = |axis: usize| (a[0].at[axis] - b[0].at[axis]).abs() < 2.0;
        assert_eq!([is_level(1), is_level(0)], [0, 1].map(|half| a[half].text == b[half].text));
    }
}

#[test]
fn a_poster_grows_to_stay_on_one_page_unless_the_paper_is_given() {
    let poster = Drawing::new(numbered(&shape("2 1 1 xx"), "Shape", 261));
    let (width, pages) = read_pdf(&poster);
    assert_eq!((width, count_on_each(&pages, "Shape")), (1190, vec![261]));
    let (width, pages) = read_pdf(&poster.paper_size("letter".parse().unwrap()));
    assert_eq!((width, pages.len()), (612, 4));
    assert_eq!(count_on_each(&pages, "Shape").iter().sum::<usize>(), 261);
}

#[test]
fn a_crowded_page_is_written_in_several_streams_and_loses_no_text() {
    let apart = (0..1000).map(|n| [n / 100, n / 10 % 10, n % 10].map(|place| 2 * place));
    let cubes = shape(&format!("{:?}", Vec::from_iter(apart)));
    let poster = Drawing::new(numbered(&cubes, "Shape", 4));
    let file = String::from_utf8_lossy(&poster.pdf()).into_owned();
    assert_eq!(between(&file, "/Contents [", "]").matches(" R").count(), 2);
    assert_eq!(count_on_each(&read_pdf(&poster).1, "Shape"), [4]);
}

#[test]
fn a_drawing_of_nothing_is_a_blank_page() {
    let nothing = Drawing::new([]);
    assert!(texts(&nothing.svg()).is_empty() && nothing.png().starts_with(b"\x89PNG"));
    assert_eq!(read_pdf(&nothing).1, [Vec::<String>::new()]);
}
