// Wrong: a domino that one puzzle gives stays used in the next.

int digits_of(const Piece *piece) {
    return 1 << piece->halves[0].digit | 1 << piece->halves[piece->size - 1].digit;
}

bool is_not_given(const Piece *piece) {
    for (int i = 0; i < given_count; i++)
        if (digits_of(&given[i]) == digits_of(piece)) return false;
    return true;
}

int main(void) {
    add_dominoes_everywhere();
    while (read_puzzle()) {
        keep_pieces(is_not_given);
        answer();
    }
}
