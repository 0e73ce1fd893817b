// Wrong: solves a plain Sudoku, one cell at a time.

int main(void) {
    for (int cell = 0; cell < 81; cell++)
        for (int digit = 0; digit < 9; digit++) pieces[piece_count++] = single(digit, cell);
    while (read_puzzle()) answer();
}
