// Right. Each wrong answer here is this program with one mistake.

int main(void) {
    add_dominoes_everywhere();
    while (read_puzzle()) answer();
}
