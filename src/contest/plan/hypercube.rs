//! The tests for Hypercube. As in the contest, each is one shape.

use super::shapes::{self, AXIS_ORDERS, Cells, ORIENTATIONS, bounds, oriented, tight};
use super::{Role, Test, groups};
use crate::contest::case::Case;
use crate::contest::strict::{self, LONGEST_SIDE, ShapeInBox};
use crate::random::Random;
use crate::words::{Phrase, phrase};

const CROSS: &str = "3 3 4\n...\n.x.\n...\n.x.\nxxx\n.x.\n...\n.x.\n...\n...\n.x.\n...\n";
const LINE: &str = "8 1 1\nxxxxxxxx\n";

/// With eight of them to an order of the axes, these put the first axis on each of the three.
const ON_EACH_AXIS: [usize; 3] = [0, 16, 24];

fn test(name: &str, about: Phrase, boxed: ShapeInBox) -> Test {
    Test::new(name, about, Case::Shape(boxed))
}

pub fn sample_shapes() -> [ShapeInBox; 2] {
    [CROSS, LINE].map(|text| strict::read_shape(text.as_bytes()).expect("a valid sample"))
}

pub fn tests(random: &mut Random) -> Vec<Test> {
    let [cross, line] = sample_shapes();
    let sample = |boxed: &ShapeInBox| Test {
        role: Role::Sample,
        ..test("sample", phrase!("test-example"), boxed.clone())
    };
    let mut tests = vec![sample(&cross), sample(&line)];
    let boxed = ShapeInBox { sides: [4; 3], ..cross.clone() };
    let [along_columns, along_rows, along_layers] =
        ON_EACH_AXIS.map(|axis| tight(oriented(&line.cells, axis)));
    tests.push(test("cross", phrase!("test-boxed-cross"), boxed));
    tests.push(test("line", phrase!("test-line"), along_layers));
    groups::close(&mut tests, "first-step", 5);

    // These are the other five ways for the cross to point.
    for orientation in [4, 8, 10, 32, 33] {
        let turned = tight(oriented(&cross.cells, orientation));
        tests.push(test("cross", phrase!("test-cross"), turned));
    }
    tests.push(test("line", phrase!("test-line"), along_rows));
    // The example scores nothing, but a program that fails it must not get full marks. The box
    // differs, since problemtools objects to two tests with one input.
    let boxed = ShapeInBox { sides: [8, 2, 1], ..along_columns };
    tests.push(test("line", phrase!("test-boxed-line"), boxed));
    for &orientation in &ON_EACH_AXIS.repeat(2)[2..] {
        let is_flat = |cells: &Cells| matches!(bounds(cells), [1, 2..=8, 2..=8]);
        let flat = shapes::find(random, |random| Some(shapes::any(random)).filter(is_flat));
        tests.push(test("flat", phrase!("test-flat"), tight(oriented(&flat, orientation))));
    }
    groups::close(&mut tests, "simple-shapes", 10);
    add_pairs(&mut tests, random);
    // Most nets have the bounds 3×3×4. These are all the others.
    for rare @ [a, b, c] in [[2, 2, 6], [2, 3, 5], [2, 4, 4]].repeat(3) {
        let is_rare =
            |cells: &Cells| AXIS_ORDERS.iter().any(|o| o.map(|i| rare[i]) == bounds(cells));
        let net = shapes::find(random, |random| Some(shapes::net(random)).filter(is_rare));
        tests.push(test(&format!("net-{a}x{b}x{c}"), phrase!("test-unusual-bounds"), tight(net)));
    }
    for _ in 0..4 {
        let is_curled = |cells: &Cells| bounds(cells).iter().sum::<i32>() <= 8;
        let curled = shapes::find(random, |random| Some(shapes::any(random)).filter(is_curled));
        tests.push(test("curled", phrase!("test-curled"), tight(curled)));
    }
    groups::close(&mut tests, "unusual-shapes", 15);
    tests
}

/// Nets, each followed by a near miss with the same box, so that no constant answer passes a group.
fn add_pairs(tests: &mut Vec<Test>, random: &mut Random) {
    let add = |tests: &mut Vec<_>, name: &str, about: Phrase, [net, miss]: [ShapeInBox; 2]| {
        tests.push(test(&format!("{name}net"), about.clone(), net));
        tests.push(test(&format!("{name}near-miss"), about, miss));
    };
    for _ in 0..12 {
        add(tests, "", phrase!("test-near-miss"), shapes::net_and_near_miss(random).map(tight));
    }
    groups::close(tests, "near-misses", 25);
    let pair = shapes::net_and_near_miss(random);
    // Each order of the axes once, and no two reversed alike.
    for orientation in (1..ORIENTATIONS).step_by(9) {
        let turned = pair.each_ref().map(|cells| tight(oriented(cells, orientation)));
        add(tests, "turned-", phrase!("test-turned"), turned);
    }
    groups::close(tests, "every-turn", 20);
    for order in AXIS_ORDERS {
        let sides = order.map(|axis| [3, 5, 8][axis]);
        let fits = |[net, _]: &[Cells; 2]| bounds(net).iter().zip(sides).all(|(&a, b)| a <= b);
        let pair =
            shapes::find(random, |random| Some(shapes::net_and_near_miss(random)).filter(fits));
        let boxes = pair.map(|cells| shapes::anywhere(random, &cells, sides));
        add(tests, "unequal-sides-", phrase!("test-unequal-sides"), boxes);
    }
    for _ in 0..2 {
        let boxes = shapes::net_and_near_miss(random).map(|cells| shapes::padded(&cells));
        add(tests, "padded-", phrase!("test-padded"), boxes);
    }
    for corner in 0..8 {
        let boxes = shapes::net_and_near_miss(random).map(|one| shapes::in_corner(&one, corner));
        add(tests, "8x8x8-", phrase!("test-corner"), boxes);
    }
    groups::close(tests, "large-boxes", 25);
}

pub fn every_shape(random: &mut Random) -> Vec<Test> {
    let test = |cells: &Cells| {
        let name = if shapes::is_net(cells) { "net" } else { "no-net" };
        test(
            name,
            phrase!("test-every-shape"),
            tight(oriented(cells, random.between(0, ORIENTATIONS - 1))),
        )
    };
    let mut tests: Vec<_> = shapes::all().iter().map(test).collect();
    groups::close(&mut tests, "every-shape", groups::FULL_MARKS);
    tests
}

/// Only one shape in eleven is a net, so half the cases are made to be.
pub fn random_case(random: &mut Random) -> Case {
    let cells = match random.between(0, 3) {
        0 => shapes::any(random),
        1 => shapes::net_and_near_miss(random)[1].clone(),
        _ => shapes::net(random),
    };
    let longest = LONGEST_SIDE as usize;
    let sides = bounds(&cells).map(|side| random.between(side as usize, longest) as i32);
    Case::Shape(shapes::anywhere(random, &cells, sides))
}
