//! Bytes that are not UTF-8.

use encoding_rs::{IBM866, KOI8_U, WINDOWS_1251};

use crate::library::reader::{PUZZLES, SHAPES, SINGLES, cyrillic, data, error};

fn in_old_code_pages(text: &str) -> [Vec<u8>; 3] {
    [WINDOWS_1251, KOI8_U, IBM866].map(|page| page.encode(text).0.into_owned())
}

#[test]
fn a_title_a_label_or_a_comment_in_an_old_code_page_is_skipped() {
    for text in [PUZZLES, SHAPES, SINGLES] {
        for before in ["Приклад 1\n", "Задача: ", "# Увага\n", "Я\n", "10 клас\n"]
        {
            for bytes in in_old_code_pages(&format!("{before}{text}")) {
                assert_eq!(data(bytes), data(text), "{before}");
            }
        }
    }
    // In Windows-1251, its first two bytes are a control character of UTF-8.
    assert_eq!(data(WINDOWS_1251.encode(&format!("В’ячеслав\n{SHAPES}")).0), data(SHAPES));
}

#[test]
fn such_a_letter_inside_data_is_named_as_the_cause() {
    for text in [PUZZLES, SHAPES, SINGLES, "8 1 1 xxxxxxxx", "Line: 8 1 1\nxxxxxxxx"] {
        for text in [text.to_owned(), text.replace('\n', " ")] {
            for bytes in in_old_code_pages(&cyrillic(&text)) {
                assert!(error(bytes).to_string().contains("use Latin letters"), "{text}");
            }
        }
    }
}

#[test]
fn utf16_needs_its_mark() {
    let bytes: Vec<_> = SHAPES.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(error(bytes).to_string().contains("UTF-16 with a byte-order mark"));
}

#[test]
fn data_that_is_added_to_utf16_in_single_bytes_is_not_skipped() {
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    for first in [PUZZLES, SHAPES] {
        for added in [PUZZLES, SHAPES, "8 1 1 xxxxxxxx", "8 1 1\r\nxxxxxxxx\r\n"] {
            let said = error([&utf16(first), added.as_bytes()].concat()).to_string();
            assert!(said.contains("starts in UTF-16"), "{said}");
        }
    }
    assert_eq!(data(utf16(&format!("上海的数独题目\n{SHAPES}"))), data(SHAPES));
}
