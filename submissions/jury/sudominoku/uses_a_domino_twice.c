// Wrong: covers the board with dominoes, but keeps no record of which are used.

int main(void) {
    add_dominoes_everywhere();
    drop_rule(DOMINO_ITEMS);
    while (read_puzzle()) answer();
}
