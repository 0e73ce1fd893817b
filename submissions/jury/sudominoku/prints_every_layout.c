// Wrong: prints from inside the search, and does not stop at the first solution.

bool print_and_go_on(void) {
    print_grid();
    return true;
}

int main(void) {
    add_dominoes_everywhere();
    while (read_puzzle()) solve(print_and_go_on);
}
