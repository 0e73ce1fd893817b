// Wrong: always lays the lower digit on the left, or on top.

bool is_rising(const Piece *piece) {
    return piece->halves[0].digit < piece->halves[1].digit;
}

int main(void) {
    add_dominoes_everywhere();
    keep_pieces(is_rising);
    while (read_puzzle()) answer();
}
