// Wrong: takes cell + 1 for a neighbour even at the end of a row, as board[row][9] does in C.

int main(void) {
    add_dominoes_everywhere();
    for (int row = 0; row < 8; row++) add_dominoes(9 * row + 8, 9 * row + 9);
    while (read_puzzle()) answer();
}
