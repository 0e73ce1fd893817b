// What the Su-domino-ku programs share: reading, printing, and a sound search by exact cover.
// Digits are 0 to 8 here, and a cell is 9 * row + column.

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// A solution takes each item once: each cell, each digit of each row, column and box, and each domino.
enum { BOX_ITEMS = 243, DOMINO_ITEMS = 324, ITEMS = 405, WORDS = 7, MOST_PIECES = 12000 };

typedef struct {
    int digit, cell;
} Half;

// A single or a domino, in one place.
typedef struct {
    int size;
    Half halves[2];
    int item_count;
    int items[9];
    // A bit for each item that no other piece may take.
    uint64_t taken[WORDS];
} Piece;

// The pieces that the search may lay.
Piece pieces[MOST_PIECES];
int piece_count;

// The puzzle that was read last. The grid has -1 in an empty cell.
int puzzle_number, given_count, grid[81];
Piece given[45];

// No two pieces may take this item, but a solution may leave it.
void take_optional(Piece *piece, int item) {
    piece->taken[item / 64] |= (uint64_t)1 << item % 64;
}

void take(Piece *piece, int item) {
    piece->items[piece->item_count++] = item;
    take_optional(piece, item);
}

void add_half(Piece *piece, int digit, int cell) {
    piece->halves[piece->size++] = (Half){digit, cell};
    take(piece, cell);
    take(piece, 81 + 9 * (cell / 9) + digit);
    take(piece, 162 + 9 * (cell % 9) + digit);
    take(piece, BOX_ITEMS + 9 * (cell / 27 * 3 + cell % 9 / 3) + digit);
}

Piece single(int digit, int cell) {
    Piece piece = {0};
    add_half(&piece, digit, cell);
    return piece;
}

Piece domino(int a, int first, int b, int second) {
    Piece piece = single(a, first);
    add_half(&piece, b, second);
    take(&piece, DOMINO_ITEMS + (a < b ? 9 * a + b : 9 * b + a));
    return piece;
}

bool fit_together(const Piece *a, const Piece *b) {
    uint64_t both = 0;
    for (int word = 0; word < WORDS; word++) both |= a->taken[word] & b->taken[word];
    return both == 0;
}

bool fits_the_givens(const Piece *piece) {
    for (int i = 0; i < given_count; i++)
        if (!fit_together(piece, &given[i])) return false;
    return true;
}

// Adds every domino on these two cells, both ways round.
void add_dominoes(int first, int second) {
    for (int a = 0; a < 9; a++)
        for (int b = 0; b < 9; b++)
            if (a != b) pieces[piece_count++] = domino(a, first, b, second);
}

void add_dominoes_everywhere(void) {
    for (int cell = 0; cell < 81; cell++)
        if (cell % 9 < 8) add_dominoes(cell, cell + 1);
    for (int cell = 0; cell < 72; cell++) add_dominoes(cell, cell + 9);
}

void keep_pieces(bool is_kept(const Piece *)) {
    int kept = 0;
    for (int i = 0; i < piece_count; i++)
        if (is_kept(&pieces[i])) pieces[kept++] = pieces[i];
    piece_count = kept;
}

// Frees every piece of the rule that the 81 items from `first` stand for.
void drop_rule(int first) {
    for (Piece *piece = pieces; piece < pieces + piece_count; piece++) {
        Piece old = *piece;
        piece->item_count = 0;
        memset(piece->taken, 0, sizeof piece->taken);
        for (int i = 0; i < old.item_count; i++)
            if (old.items[i] < first || old.items[i] >= first + 81) take(piece, old.items[i]);
    }
}

void put(const Piece *piece, bool is_laid) {
    for (const Half *half = piece->halves; half < piece->halves + piece->size; half++)
        grid[half->cell] = is_laid ? half->digit : -1;
}

int read_number(void) {
    int number;
    return scanf("%d", &number) == 1 ? number : 0;
}

int read_cell(void) {
    char name[3];
    return scanf("%2s", name) == 1 ? 9 * (name[0] - 'A') + name[1] - '1' : 0;
}

bool read_puzzle(void) {
    int dominoes = read_number();
    if (dominoes == 0) return false;
    puzzle_number++;
    given_count = 0;
    while (given_count < dominoes) {
        int a = read_number() - 1, first = read_cell(), b = read_number() - 1, second = read_cell();
        given[given_count++] = domino(a, first, b, second);
    }
    for (int digit = 0; digit < 9; digit++) given[given_count++] = single(digit, read_cell());
    for (int cell = 0; cell < 81; cell++) grid[cell] = -1;
    for (int i = 0; i < given_count; i++) put(&given[i], true);
    return true;
}

void print_grid(void) {
    printf("Puzzle %d\n", puzzle_number);
    for (int cell = 0; cell < 81; cell++) printf(cell % 9 < 8 ? "%d" : "%d\n", grid[cell] + 1);
}

bool needed[ITEMS];

void set_needed(const Piece *piece, bool is_needed) {
    for (int i = 0; i < piece->item_count; i++) needed[piece->items[i]] = is_needed;
}

bool takes(const Piece *piece, int item) {
    for (int i = 0; i < piece->item_count; i++)
        if (piece->items[i] == item) return true;
    return false;
}

// Tries each piece that takes the item with the fewest. Returns whether to go on.
bool search(const Piece **fitting, int count, bool wants_more(void)) {
    int takers[ITEMS] = {0}, item = -1;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < fitting[i]->item_count; j++) takers[fitting[i]->items[j]]++;
    for (int other = 0; other < ITEMS; other++)
        if (needed[other] && (item < 0 || takers[other] < takers[item])) item = other;
    if (item < 0) return wants_more();

    const Piece *rest[count + 1];
    for (int i = 0; i < count; i++) {
        if (!takes(fitting[i], item)) continue;
        int rest_count = 0;
        for (int j = 0; j < count; j++)
            if (fit_together(fitting[i], fitting[j])) rest[rest_count++] = fitting[j];
        set_needed(fitting[i], false);
        put(fitting[i], true);
        if (!search(rest, rest_count, wants_more)) return false;
        put(fitting[i], false);
        set_needed(fitting[i], true);
    }
    return true;
}

// Calls `wants_more` with each solution in the grid, until it says no.
void solve(bool wants_more(void)) {
    static const Piece *fitting[MOST_PIECES];
    int count = 0;
    memset(needed, 0, sizeof needed);
    for (int i = 0; i < piece_count; i++) {
        set_needed(&pieces[i], true);
        if (fits_the_givens(&pieces[i])) fitting[count++] = &pieces[i];
    }
    for (int i = 0; i < given_count; i++) set_needed(&given[i], false);
    search(fitting, count, wants_more);
}

bool one_is_enough(void) { return false; }

// Prints the first grid that is found, or else the board as it was given.
void answer(void) {
    solve(one_is_enough);
    print_grid();
}
