// Su-domino-ku (ICPC Mid-Central USA 2011), as an exact cover.
//
// A placement is one domino on two cells. It meets nine needs: its two cells, each of its digits in
// a row, a column and a box, and the domino itself. A solution meets every need exactly once, so
// take the need that the fewest placements can still meet, and try each of those.
//
// The editorial is docs/editorials/sudominoku.en.md in tilefold's folder.
// Розбір українською: docs/editorials/sudominoku.uk.md у теці tilefold.

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

// A digit from 0 to 8, and its cell: 9 * row + column.
struct Half {
    int digit, cell;
};

// Needs have numbers, in five blocks of 81: dominoes, cells, rows, columns and boxes.
const int NEEDS = 5 * 81;

int need_of_domino(int a, int b) {
    return 9 * std::min(a, b) + std::max(a, b);
}

std::array<int, 4> needs_of_half(Half half) {
    int row = half.cell / 9, column = half.cell % 9, box = row / 3 * 3 + column / 3;
    return {{81 + half.cell, 162 + 9 * row + half.digit, 243 + 9 * column + half.digit,
             324 + 9 * box + half.digit}};
}

struct Placement {
    Half first, second;
    std::array<int, 9> needs;

    Placement(Half one, Half other) : first(one), second(other) {
        std::array<int, 4> a = needs_of_half(first), b = needs_of_half(second);
        int domino = need_of_domino(first.digit, second.digit);
        needs = {{domino, a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]}};
    }
};

std::vector<Placement> all_placements() {
    std::vector<Placement> all;
    for (int cell = 0; cell < 81; cell++) {
        for (int step : {1, 9}) {
            // From the last column, cell + 1 is in the next row, and no neighbour.
            if (step == 1 ? cell % 9 == 8 : cell / 9 == 8) continue;
            for (int a = 0; a < 9; a++) {
                for (int b = 0; b < 9; b++) {
                    if (a != b) all.push_back(Placement({a, cell}, {b, cell + step}));
                }
            }
        }
    }
    return all;
}

struct Board {
    std::array<int, 81> digits{};
    std::array<bool, NEEDS> is_met{};

    void write(Half half) {
        digits[half.cell] = half.digit;
        for (int need : needs_of_half(half)) is_met[need] = true;
    }

    void lay(const Placement& placement) {
        write(placement.first);
        write(placement.second);
        is_met[placement.needs[0]] = true;
    }

    bool fits(const Placement& placement) const {
        for (int need : placement.needs) {
            if (is_met[need]) return false;
        }
        return true;
    }
};

// Fills the board with some of the candidates, and says whether it could.
bool solve(Board& board, const std::vector<const Placement*>& candidates) {
    std::vector<const Placement*> fitting;
    std::array<int, NEEDS> ways{};
    for (const Placement* placement : candidates) {
        if (!board.fits(*placement)) continue;
        fitting.push_back(placement);
        for (int need : placement->needs) ways[need]++;
    }

    int scarcest = -1;
    for (int need = 0; need < NEEDS; need++) {
        // In the first block, only a smaller digit with a larger one is a domino.
        if (board.is_met[need] || (need < 81 && need / 9 >= need % 9)) continue;
        if (scarcest < 0 || ways[need] < ways[scarcest]) scarcest = need;
    }
    if (scarcest < 0) return true;

    for (const Placement* placement : fitting) {
        if (!std::count(placement->needs.begin(), placement->needs.end(), scarcest)) continue;
        Board next = board;
        next.lay(*placement);
        if (solve(next, fitting)) {
            board = next;
            return true;
        }
    }
    return false;
}

int read_cell() {
    std::string name;
    std::cin >> name;
    return 9 * (name[0] - 'A') + (name[1] - '1');
}

Half read_half() {
    int digit;
    std::cin >> digit;
    return {digit - 1, read_cell()};
}

int main() {
    const std::vector<Placement> all = all_placements();
    std::vector<const Placement*> candidates;
    for (const Placement& placement : all) candidates.push_back(&placement);

    int dominoes;
    for (int number = 1; std::cin >> dominoes && dominoes > 0; number++) {
        Board board;
        for (int i = 0; i < dominoes; i++) {
            Half first = read_half();
            board.lay(Placement(first, read_half()));
        }
        for (int digit = 0; digit < 9; digit++) board.write({digit, read_cell()});

        solve(board, candidates);
        std::cout << "Puzzle " << number << '\n';
        for (int cell = 0; cell < 81; cell++) {
            std::cout << board.digits[cell] + 1 << (cell % 9 == 8 ? "\n" : "");
        }
    }
}
