// Right. Most wrong answers here are this program with one mistake.

int main(void) {
    read_shape();
    print(is_net(0, roll));
}
