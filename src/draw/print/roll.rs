//! One roll of a die, for the editorial of Hypercube. It has no words, so it serves every language.

use std::f64::consts::FRAC_PI_2;

use super::figure::readable_on;
use super::path::{Path, Point};
use super::scene::{GREY, INK, Paint, Scene, Style};
use super::write;
use crate::draw::colour::Colour;
use crate::nets::Facet;
use crate::nets::phrases::signed_name;

const SIDE: f64 = 100.0;
const PANEL: Point = [2.3 * SIDE, 2.5 * SIDE];
/// The edge between the two squares, about which the die turns.
const HINGE: Point = [PANEL[0] / 2.0, 1.55 * SIDE];
/// How much of the die's width its near face takes. The four faces round it get the rest.
const NEAR: f64 = 0.46;

const X: Facet = Facet::new(0, true);
const Y: Facet = Facet::new(1, true);
const Z: Facet = Facet::new(2, true);

/// The die from the side: before a step along the first axis, halfway, and after it.
pub fn png() -> Vec<u8> {
    let mut sheet = Scene::new([3.0 * PANEL[0], PANEL[1]]);
    for (place, state) in (0..).zip([Some([-Z, X]), None, Some([X, Z])]) {
        let mut panel = Scene::new(PANEL);
        add_floor(&mut panel);
        add_die(&mut panel, f64::from(place) / 2.0 * FRAC_PI_2);
        if let Some([down, front]) = state {
            let lines = [("down", down), ("front[0]", front), ("front[1]", Y)];
            for (line, (name, facet)) in (0..).zip(lines) {
                let start = [HINGE[0] - 48.0, HINGE[1] + 42.0 + 19.0 * f64::from(line)];
                let style = Style::bold(14.0, INK);
                panel.write(name, start, style);
                let value = format!("= {}", signed_name(facet));
                panel.write(&value, [start[0] + 62.0, start[1]], style);
            }
        }
        sheet.place(panel, [f64::from(place) * PANEL[0], 0.0], 1.0);
    }
    write::png(&sheet, "", false)
}

fn add_floor(panel: &mut Scene) {
    for (left, name) in [(HINGE[0] - SIDE, "x = 0"), (HINGE[0], "x = 1")] {
        let square = Path::rounded([left, HINGE[1]], [SIDE, 7.0], 0.0);
        panel.draw(square, Paint::line(INK, 1.0).around(Colour::PLAIN));
        panel.write_centred(name, [left + SIDE / 2.0, HINGE[1] + 18.0], Style::regular(12.0, GREY));
    }
}

fn add_die(panel: &mut Scene, angle: f64) {
    let (sin, cos) = libm::sincos(angle);
    // It takes a point of the die, from −1 to 1 each way, whose corner (1, 1) is at the hinge.
    let on_panel = |point: Point| {
        let [x, y] = point.map(|at| (at - 1.0) * SIDE / 2.0);
        [HINGE[0] + x * cos - y * sin, HINGE[1] + x * sin + y * cos]
    };
    let mut add_face = |facet, corners: [Point; 4]| {
        let (colour, corners) = (Colour::of_facet(facet), corners.map(on_panel));
        let middle = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).sum::<f64>() / 4.0);
        panel.draw(Path::polygon(corners), Paint::line(INK, 1.0).around(colour));
        panel.write_centred(&signed_name(facet), middle, Style::bold(15.0, readable_on(colour)));
    };
    let outer = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
    let inner = outer.map(|corner: Point| corner.map(|at| at * NEAR));
    add_face(Y, inner);
    for (side, facet) in [-Z, -X, Z, X].into_iter().enumerate() {
        let next = (side + 1) % 4;
        add_face(facet, [outer[side], outer[next], inner[next], inner[side]]);
    }
}
