//! The other programs of the problem packages: right, wrong and slow solutions.
//!
//! Here they are one program, so that they build at once, and the argument picks one:
//! `cargo run --features _tools --example jury sudominoku::ignores_dominoes`. In a package each is a file of its own,
//! with a module of `shared` after it, so they keep to the standard library and edition 2021.

mod shared {
    pub mod board;
    pub mod cubes;
}

mod sudominoku {
    pub mod exact_cover;
    pub mod fills_in_reading_order;
    pub mod ignores_boxes;
    pub mod ignores_dominoes;
    pub mod keeps_the_last_puzzle;
    pub mod lays_one_way_round;
    pub mod lays_only_across;
    pub mod marks_one_way_round;
    pub mod prints_every_layout;
    pub mod skips_the_last_row;
    pub mod stays_inside_boxes;
    pub mod steps_off_the_board;
    pub mod uses_a_domino_twice;
    pub mod wraps_round_the_board;
    pub mod wraps_to_the_next_row;
}

mod hypercube {
    pub mod forgets_orientation;
    pub mod judges_by_bounds;
    pub mod mixes_two_axes;
    pub mod rolls_breadth_first;
    pub mod rolls_only_forwards;
    pub mod starts_in_the_top_layer;
    pub mod swaps_width_and_depth;
    pub mod tries_every_labelling;
}

macro_rules! by_name {
    ($($problem:ident::$name:ident,)*) => {
        [$((concat!(stringify!($problem), "::", stringify!($name)), $problem::$name::main as fn())),*]
    };
}

fn main() {
    let programs = by_name![
        sudominoku::exact_cover,
        sudominoku::fills_in_reading_order,
        sudominoku::ignores_boxes,
        sudominoku::ignores_dominoes,
        sudominoku::keeps_the_last_puzzle,
        sudominoku::lays_one_way_round,
        sudominoku::lays_only_across,
        sudominoku::marks_one_way_round,
        sudominoku::prints_every_layout,
        sudominoku::skips_the_last_row,
        sudominoku::stays_inside_boxes,
        sudominoku::steps_off_the_board,
        sudominoku::uses_a_domino_twice,
        sudominoku::wraps_round_the_board,
        sudominoku::wraps_to_the_next_row,
        hypercube::forgets_orientation,
        hypercube::judges_by_bounds,
        hypercube::mixes_two_axes,
        hypercube::rolls_breadth_first,
        hypercube::rolls_only_forwards,
        hypercube::starts_in_the_top_layer,
        hypercube::swaps_width_and_depth,
        hypercube::tries_every_labelling,
    ];
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let Some((_, program)) = programs.iter().find(|(name, _)| *name == wanted) else {
        eprintln!("name one of these:\n{}", programs.map(|(name, _)| name).join("\n"));
        std::process::exit(2);
    };
    program();
}
