// Wrong: guards the step down by leaving out row I, and so loses the dominoes along it.

bool starts_above_row_i(const Piece *piece) {
    return piece->halves[0].cell / 9 < 8;
}

int main(void) {
    add_dominoes_everywhere();
    keep_pieces(starts_above_row_i);
    while (read_puzzle()) answer();
}
