// Wrong: takes the two ends of a row for neighbours, as board[row][-1] does in Python.

int main(void) {
    add_dominoes_everywhere();
    for (int row = 0; row < 9; row++) add_dominoes(9 * row, 9 * row + 8);
    while (read_puzzle()) answer();
}
