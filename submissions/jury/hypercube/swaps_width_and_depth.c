// Wrong: reads each layer as m rows of n characters.

int main(void) {
    read_sides();
    read_cubes(n, m);
    print(is_net(0, roll));
}
