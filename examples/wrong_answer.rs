//! A solution to Su-domino-ku with one mistake in it, which `docs/contest.md` tracks down.

fn fits(grid: &[usize; 81], cell: usize, digit: usize) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = |i: usize| [9 * row + i, 9 * i + column, corner + i / 3 * 9 + i % 3];
    (0..9).all(|i| peers(i).iter().all(|&other| grid[other] != digit))
}

/// `used` has a bit for each domino.
fn fill(grid: &mut [usize; 81], used: u128) -> bool {
    let Some(p) = grid.iter().position(|&digit| digit == 0) else { return true };
    for q in [p + 1, p + 9] {
        if grid.get(q) != Some(&0) {
            continue;
        }
        for a in 1..=9 {
            if !fits(grid, p, a) {
                continue;
            }
            for b in 1..=9 {
                if a != b && used & domino(a, b) == 0 && fits(grid, q, b) {
                    (grid[p], grid[q]) = (a, b);
                    if fill(grid, used | domino(a, b)) {
                        return true;
                    }
                    (grid[p], grid[q]) = (0, 0);
                }
            }
        }
    }
    false
}

fn domino(a: usize, b: usize) -> u128 {
    1 << (9 * a.min(b) + a.max(b) - 10)
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // A number is itself, and a cell is its place from 0 to 80.
    let mut values = input.split_whitespace().map(|token| match *token.as_bytes() {
        [row @ b'A'..=b'I', column] => usize::from(9 * (row - b'A') + column - b'1'),
        _ => token.parse().unwrap(),
    });
    let mut next = || values.next().unwrap();
    for number in 1.. {
        let dominoes = next();
        let mut grid = [0; 81];
        let mut used = 0;
        if dominoes == 0 {
            break;
        }
        for _ in 0..dominoes {
            let a = next();
            let p = next();
            let b = next();
            let q = next();
            (grid[p], grid[q], used) = (a, b, used | domino(a, b));
        }
        for digit in 1..=9 {
            grid[next()] = digit;
        }
        fill(&mut grid, used);
        println!("Puzzle {number}");
        for row in grid.chunks(9) {
            println!("{}", row.iter().map(usize::to_string).collect::<String>());
        }
    }
}
