// Wrong: no net is flat, and the sides of its bounds add up to 10. But other shapes pass too.

int side(int axis) {
    int least = 8, most = 0;
    for (int cube = 0; cube < 8; cube++) {
        if (cubes[cube][axis] < least) least = cubes[cube][axis];
        if (cubes[cube][axis] > most) most = cubes[cube][axis];
    }
    return most - least + 1;
}

int main(void) {
    read_shape();
    print(side(0) > 1 && side(1) > 1 && side(2) > 1 && side(0) + side(1) + side(2) == 10);
}
