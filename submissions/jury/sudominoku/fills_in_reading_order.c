// Right, but slow: always lays a domino on the first empty cell.

bool used[9][9];

void mark(int a, int b, bool is_used) { used[a][b] = used[b][a] = is_used; }

bool may_hold(int cell, int digit) {
    int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;
    for (int i = 0; i < 9; i++) {
        int in_box = corner + i / 3 * 9 + i % 3;
        if (grid[9 * row + i] == digit || grid[9 * i + column] == digit || grid[in_box] == digit)
            return false;
    }
    return true;
}

bool fill(void) {
    int first = 0;
    while (first < 81 && grid[first] >= 0) first++;
    if (first == 81) return true;
    for (int step = 1; step <= 9; step += 8) {
        int second = first + step;
        if ((step == 1 ? first % 9 == 8 : first >= 72) || grid[second] >= 0) continue;
        for (int a = 0; a < 9; a++)
            for (int b = 0; b < 9; b++) {
                if (a == b || used[a][b] || !may_hold(first, a) || !may_hold(second, b)) continue;
                grid[first] = a;
                grid[second] = b;
                mark(a, b, true);
                if (fill()) return true;
                grid[first] = grid[second] = -1;
                mark(a, b, false);
            }
    }
    return false;
}

int main(void) {
    while (read_puzzle()) {
        memset(used, 0, sizeof used);
        for (Piece *piece = given; piece->size == 2; piece++)
            mark(piece->halves[0].digit, piece->halves[1].digit, true);
        fill();
        print_grid();
    }
}
