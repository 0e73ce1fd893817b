//! How many spanning trees of the facets a symmetry keeps.
//!
//! A symmetry permutes the axes in cycles, and so its class is a pair of partitions. A cycle of m
//! axes that comes back the same way round makes two opposite orbits of m facets. One that comes
//! back reversed makes one orbit of 2m.
//!
//! A symmetry of a tree keeps its centre. So each orbit hangs on one nearer the centre, whose length
//! divides its own, and the orbits of each length choose where to hang independently of the rest.
//! The matrix-tree theorem counts those choices, and the matrix's eigenvalues are known.

use num_bigint::BigUint;

fn factorial(n: usize) -> BigUint {
    (1..=n).product()
}

fn power(base: usize, exponent: usize) -> BigUint {
    BigUint::from(base).pow(exponent as u32)
}

/// The number of symmetries of the cube.
pub fn symmetries(dimension: usize) -> BigUint {
    factorial(dimension) << dimension
}

pub fn choose(n: usize, k: usize) -> BigUint {
    (n - k + 1..=n).product::<BigUint>() / factorial(k)
}

/// The axes in orbits of this length come in multiples of this.
pub fn fewest_axes(length: usize) -> usize {
    if length % 2 == 1 { length } else { length / 2 }
}

/// The trees on the fixed facets of so many axes, from 1. Two opposite facets alone have none.
pub fn on_fixed(axes: usize) -> BigUint {
    if axes < 2 { BigUint::ZERO } else { power(2 * axes, axes - 2) * power(2 * axes - 2, axes) }
}

/// Summed over the symmetries of `axes` axes whose orbits all have this length: the ways for the
/// orbits to hang on each other and on the facets of `anchors` more axes.
pub fn hanging(length: usize, axes: usize, anchors: usize) -> BigUint {
    over_classes(length, axes, |straight, reversed| {
        forests(2 * (anchors + axes), straight, reversed) * (2 * anchors)
    })
}

/// The same for orbits of length 2 when no facet is fixed. The centre is then an edge, between the
/// two facets of one orbit, which must not be opposite.
pub fn about_an_edge(axes: usize) -> BigUint {
    over_classes(2, axes, |straight, reversed| {
        forests(2 * axes, straight, reversed) * (2 * straight) / axes
    })
}

/// The product of all the eigenvalues but the least, for orbits that can reach so many facets.
fn forests(facets: usize, straight: usize, reversed: usize) -> BigUint {
    power(facets, straight + reversed - 1) * power(facets - 2, straight)
}

/// Adds up `trees`, given the numbers of straight and reversed cycles, times the size of each class.
fn over_classes(length: usize, axes: usize, trees: impl Fn(usize, usize) -> BigUint) -> BigUint {
    let class = |straight: usize| {
        let reversed = 2 * (axes - straight * length) / length;
        let centraliser = power(2 * length, straight)
            * factorial(straight)
            * power(length, reversed)
            * factorial(reversed);
        symmetries(axes) / centraliser * trees(straight, reversed)
    };
    // A reversed cycle makes an orbit of even length.
    let fewest_straight = if length % 2 == 1 { axes / length } else { 0 };
    (fewest_straight..=axes / length).map(class).sum()
}
