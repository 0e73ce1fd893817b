// Wrong: takes 2-5 and 5-2 for two dominoes, so it may lay a domino once each way round.

int main(void) {
    while (read_puzzle()) {
        piece_count = 0;
        add_dominoes_everywhere();
        keep_pieces(fits_the_givens);
        drop_rule(DOMINO_ITEMS);
        for (Piece *piece = pieces; piece < pieces + piece_count; piece++)
            take_optional(piece, DOMINO_ITEMS + 9 * piece->halves[0].digit + piece->halves[1].digit);
        answer();
    }
}
