//! Reading for a verdict: a shape of the wrong size, or in pieces, is an error with its likely cause.

use tilefold::input::{Diagnostic, Entry, Reader};
use tilefold::nets::numbered;

use crate::common::ukrainian::{assert_no_english, in_ukrainian};
use crate::library::reader::{SHAPES, assert_refused, data, drain};

fn for_verdicts(text: &str) -> Result<Vec<Entry>, Diagnostic> {
    drain(Reader::new(text.as_bytes()).for_verdicts()).into_iter().collect()
}

#[test]
fn a_misread_shape_is_refused_with_its_likely_cause_and_is_still_a_shape_to_others() {
    let column = |cells: i32| (0..cells).map(|z| format!("(0,0,{z})\n")).collect::<String>();
    for (text, read, cause) in [
        ("7 1 1 xxxxxxx", "7 cells with 3", "missing, extra"),
        ("2 1 1 ..", "0 cells with 3", "missing, extra"),
        ("9 1 1 xxxx.xxxx", "8 cells in pieces", "out of place"),
        ("3 4 3 ... .x. ... .x. xxx .x. ... .x. ... ... .x. ...", "in pieces", "with `3 3 4`"),
        ("4 3 1 .x.. xxxx .x..", "6 cells with 3", "give --dim 3"),
        ("[[0,1,0,0],[1,1,1,1],[0,0,1,0]]", "3 cells with 4", "rows of x and ."),
        ("[[[1,0],[1,1]],[[0,0],[0,1]]]", "2 cells with 2", "rows of x and ."),
        ("[[0,1,1,1,1,1,1,2],[1,0,1,1,1,1,2,1],[1,1,0,1,2,3,1,1]]", "3 cells", "not each axis"),
        ("[0,1,1,1,0,1,1,1,0,1,1,2]", "1 cell with 12", "brackets of its own"),
        ("(0,0)(1,0)(0,1)\n(1,1)(2,1)(2,2)", "3 cells with 2", "put brackets round it all"),
        ("x y\n0 0\n0 2\n", "2 cells with 2", "a missing row"),
        ("(0,0, 0,0) (0,0, 1,0) (0,0, 2,0) (1,0, 1,0) (2,0, 1,0) (3,0, 1,0)", "6", "decimal"),
        (&column(16), "16 cells with 3", "several shapes"),
        (
            "[[0,7,0,0],[1,7,0,0],[2,7,0,0],[3,7,0,0],[4,7,0,0],[5,7,0,0],[5,7,1,0],[5,7,1,1]]",
            "8 cells",
            "--dim 4",
        ),
        ("#shape=0,0;0,2", "2 cells with 2", "missing, extra"),
    ] {
        let error = for_verdicts(text).unwrap_err();
        let said = error.to_string();
        assert!(said.contains(read) && said.contains(cause), "{text}\n{said}");
        assert_no_english(&in_ukrainian(&error));
        assert!(matches!(data(text)[0], Entry::Shape(_)));
    }
    let short = for_verdicts(&SHAPES.replacen("3 3 4", "3 3 3", 1)).unwrap_err();
    assert!(short.to_string().contains("line 11, column 1: this is one row more"), "{short}");
}

#[test]
fn an_object_and_a_ring_are_taken_as_they_are() {
    for text in [r#"{"cells":[[0,0,0],[5,5,5]]}"#, "2 2 2 xx xx xx xx", "[[0],[1],[2],[3]]"] {
        assert_eq!(for_verdicts(text).unwrap(), data(text));
    }
}

#[test]
fn a_layout_that_shows_other_layers_than_the_sides_is_refused() {
    let layouts: [fn(&[&str]) -> String; 7] = [
        |rows| rows.join("\n") + "\n\n",
        |rows| rows.join("\r\n\r\n") + "\r\n\r\n\r\n",
        |rows| format!("# a layer\n{}\n", rows.join("\n")),
        |rows| rows.join("\n").replacen('\n', " # a layer\n", 1) + "\n",
        |rows| rows.join("\n") + " # a layer\n",
        |rows| rows.join(" ") + "\n",
        |rows| rows.join(" ") + "   ",
    ];
    let mut refused = 0;
    for net in numbered(4).unwrap() {
        let text = net.to_contest().unwrap();
        let tokens: Vec<_> = text.split_whitespace().collect();
        let &[m, n, k, ref rows @ ..] = &tokens[..] else { panic!("{text}") };
        for layout in layouts {
            let layers: String = rows.chunks(n.parse().unwrap()).map(layout).collect();
            assert_eq!(data(format!("{m} {n} {k}\n{layers}")), data(&text));
            if n != k && n != "1" && k != "1" {
                assert_refused(&format!("{m} {k} {n}\n{layers}"), "layer");
                refused += 1;
            }
        }
    }
    assert!(refused > 1000);
    let remarked = SHAPES.replacen("xxx\n.x.", "xxx\n.x. # half way", 1);
    assert_eq!(data(remarked), data(SHAPES));
}

#[test]
fn layers_side_by_side_are_refused() {
    assert_refused("4 2 4\nx... x... x... x...\nxxxx .... .... ....", "side by side");
    assert_refused("1 2 4\nx x\nx .\n\nx x\nx x", "side by side");
    assert_refused("1 2 5\nx x\nx .\n\nx x\nx .\n\nx\nx", "side by side");
    assert_eq!(data("2 2 3\nx. xx\nxx xx\nxx .x"), data("2 2 3 x. xx xx xx xx .x"));
    // One line that is broken anywhere shows no layers.
    let broken = "3 3 4 ... .x. ... .x.\nxxx .x. ... .x. ... ... .x.\n...";
    assert_eq!(data(broken), data(SHAPES)[..1]);
}
