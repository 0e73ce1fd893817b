// Crashes: looks at the cell below each empty one, even in row I.

bool is_empty(int cell) {
    assert(cell < 81 && "index out of bounds");
    return grid[cell] < 0;
}

int main(void) {
    while (read_puzzle()) {
        piece_count = 0;
        for (int cell = 0; cell < 81; cell++) {
            if (!is_empty(cell)) continue;
            if (cell % 9 < 8 && is_empty(cell + 1)) add_dominoes(cell, cell + 1);
            if (is_empty(cell + 9)) add_dominoes(cell, cell + 9);
        }
        answer();
    }
}
