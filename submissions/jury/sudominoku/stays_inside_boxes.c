// Wrong: never lays a domino across the border of a box.

bool is_in_one_box(const Piece *piece) {
    int first = piece->halves[0].cell, second = piece->halves[1].cell;
    return first / 27 == second / 27 && first % 9 / 3 == second % 9 / 3;
}

int main(void) {
    add_dominoes_everywhere();
    keep_pieces(is_in_one_box);
    while (read_puzzle()) answer();
}
