// The input validator: exit VALID if standard input keeps the format, the ranges and the promise of
// exactly one grid, and INVALID if not.
//
// The search is an exact cover. Needs have numbers, in five blocks of 81: dominoes, cells, and a
// digit in a row, a column or a box. A single is taken for a double, on one cell.

// These are the package format's codes. A package for a judge that has others defines them first.
#ifndef VALID
#define VALID 42
#define INVALID 43
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEEDS = 5 * 81, PLACEMENTS = 144 * 72 };

typedef struct {
    int digits[2], cells[2], needs[9];
} Piece;

static Piece placements[PLACEMENTS];
// For each depth of the search, the placements that fit.
static const Piece *fitting[37][PLACEMENTS];
static char is_met[NEEDS], grid[81], first_grid[81];
static int puzzle, has_grid;

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "puzzle %d: expected %s\n", puzzle, what);
        exit(INVALID);
    }
}

static Piece piece(int a, int first, int b, int second) {
    Piece made = {{a, b}, {first, second}, {a < b ? 9 * a + b : 9 * b + a}};
    for (int half = 0; half < 2; half++) {
        int digit = made.digits[half], row = made.cells[half] / 9, column = made.cells[half] % 9;
        made.needs[1 + half] = 81 + made.cells[half];
        made.needs[3 + half] = 162 + 9 * row + digit;
        made.needs[5 + half] = 243 + 9 * column + digit;
        made.needs[7 + half] = 324 + 9 * (row / 3 * 3 + column / 3) + digit;
    }
    return made;
}

static int is_domino(const Piece *one) {
    int first = one->cells[0], second = one->cells[1];
    int distance = abs(first / 9 - second / 9) + abs(first % 9 - second % 9);
    return distance == 1 && one->digits[0] != one->digits[1];
}

static int fits(const Piece *one) {
    for (int i = 0; i < 9; i++) {
        if (is_met[one->needs[i]]) return 0;
    }
    return 1;
}

static void mark(const Piece *one, char is_laid) {
    for (int i = 0; i < 9; i++) is_met[one->needs[i]] = is_laid;
    for (int half = 0; half < 2; half++) grid[one->cells[half]] = (char)one->digits[half];
}

// Visits every solution, and requires that they all have the grid of the first.
static void search(int depth, int candidates) {
    int ways[NEEDS] = {0}, count = 0, scarcest = -1;
    for (int i = 0; i < candidates; i++) {
        const Piece *one = depth == 0 ? &placements[i] : fitting[depth - 1][i];
        if (!fits(one)) continue;
        fitting[depth][count++] = one;
        for (int j = 0; j < 9; j++) ways[one->needs[j]]++;
    }
    for (int need = 0; need < NEEDS; need++) {
        if (is_met[need] || (need < 81 && need / 9 > need % 9)) continue;
        if (scarcest < 0 || ways[need] < ways[scarcest]) scarcest = need;
    }
    if (scarcest < 0) {
        require(!has_grid || memcmp(grid, first_grid, 81) == 0, "only one grid");
        memcpy(first_grid, grid, 81);
        has_grid = 1;
        return;
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < 9; j++) {
            if (fitting[depth][i]->needs[j] != scarcest) continue;
            mark(fitting[depth][i], 1);
            search(depth + 1, count);
            mark(fitting[depth][i], 0);
        }
    }
}

// One of the nine characters that start with this one, as a number from 0.
static int read_index(int start, const char *what) {
    int index = getchar() - start;
    require(0 <= index && index < 9, what);
    return index;
}

static int read_digit(void) {
    int digit = read_index('1', "a digit, 1 to 9");
    require(getchar() == ' ', "a space after a digit");
    return digit;
}

static int read_cell(int after) {
    int row = read_index('A', "a row, A to I");
    int column = read_index('1', "a column, 1 to 9");
    require(getchar() == after, "a space between tokens, and a line feed after the last");
    return 9 * row + column;
}

static void give(Piece given) {
    require(fits(&given), "no cell or domino twice, nor a digit twice in a row, column or box");
    mark(&given, 1);
}

static void read_puzzle(int dominoes) {
    memset(is_met, 0, NEEDS);
    for (int i = 0; i < dominoes; i++) {
        int a = read_digit();
        int first = read_cell(' ');
        int b = read_digit();
        Piece given = piece(a, first, b, read_cell('\n'));
        require(is_domino(&given), "halves that differ and touch");
        give(given);
    }
    for (int digit = 0; digit < 9; digit++) {
        int cell = read_cell(digit < 8 ? ' ' : '\n');
        give(piece(digit, cell, digit, cell));
    }
}

int main(void) {
    int count = 0;
    for (int first = 0; first < 81; first++) {
        for (int second = first + 1; second <= first + 9 && second < 81; second += 8) {
            for (int digits = 0; digits < 81; digits++) {
                Piece one = piece(digits / 9, first, digits % 9, second);
                if (is_domino(&one)) placements[count++] = one;
            }
        }
    }
    for (puzzle = 1;; puzzle++) {
        int tens = getchar() - '0';
        if (tens == 0 && puzzle > 1) break;
        int ones = getchar() - '0', dominoes = 10 * tens + ones;
        require(0 <= ones && ones <= 9 && 10 <= dominoes && dominoes <= 35, "N, from 10 to 35");
        require(getchar() == '\n', "a line feed after N");
        read_puzzle(dominoes);
        has_grid = 0;
        search(0, count);
        require(has_grid, "a solution");
    }
    require(getchar() == '\n' && getchar() == EOF, "a line feed after the final 0, and no more");
    return VALID;
}
