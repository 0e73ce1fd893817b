//! Sorting where speed does not matter. The standard library compiles a sort of several kilobytes for
//! each key, and those were a sixth of what the page downloads. All callers here share one.

use std::cmp::Ordering;

pub trait SortCompactly<T> {
    /// It is stable, and works out each key once.
    fn sort_compactly<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortCompactly<T> for [T] {
    fn sort_compactly<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        for (place, other) in
            swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate()
        {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the one to swap it with, so that the items end in order.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood at an earlier place has been swapped away from it.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[test]
fn it_agrees_with_the_standard_sort() {
    for digits in 0..4usize.pow(6) {
        let mut items: Vec<_> = (0..6).map(|place| (digits >> (2 * place) & 3, place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        items.sort_compactly(|item| item.0);
        assert_eq!(items, expected);
    }
}
