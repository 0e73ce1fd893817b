// Wrong: checks rows and columns, but not boxes.

int main(void) {
    add_dominoes_everywhere();
    drop_rule(BOX_ITEMS);
    while (read_puzzle()) answer();
}
