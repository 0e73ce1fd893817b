// Wrong: never lays a domino down a column.

bool lies_across(const Piece *piece) {
    return piece->halves[0].cell / 9 == piece->halves[1].cell / 9;
}

int main(void) {
    add_dominoes_everywhere();
    keep_pieces(lies_across);
    while (read_puzzle()) answer();
}
