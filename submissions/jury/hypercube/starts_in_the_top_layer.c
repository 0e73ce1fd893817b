// Crashes: looks for its first cube in the top layer, which may be empty.

int main(void) {
    read_shape();
    assert(cubes[0][2] == 0 && "a cube in the top layer");
    print(is_net(0, roll));
}
