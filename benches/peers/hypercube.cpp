// Hypercube as a contestant who cares for speed would write it: raw input, a flat grid, and no
// allocation. It trusts its input, and takes any number of shapes.

#include <cstdio>
#include <initializer_list>
#include <utility>

// A box has sides of up to 8, and the grid has an empty layer all round it.
const int STEPS[3] = {1, 10, 100};
bool is_unvisited[1000];

// The facet that faces along each axis, and then the one that is down. Opposite facets add up to 7.
int facets[4] = {0, 1, 2, 3};

// Rolls the tesseract over the cubes that are joined to this one, and returns the facets put down.
int roll(int cube) {
    is_unvisited[cube] = false;
    int covered = 1 << facets[3];
    for (int axis = 0; axis < 3; axis++) {
        for (int sign : {-1, 1}) {
            if (!is_unvisited[cube + sign * STEPS[axis]]) continue;
            int& turned_over = facets[sign > 0 ? axis : 3];
            std::swap(facets[axis], facets[3]);
            turned_over = 7 - turned_over;
            covered |= roll(cube + sign * STEPS[axis]);
            turned_over = 7 - turned_over;
            std::swap(facets[axis], facets[3]);
        }
    }
    return covered;
}

int next_mark() {
    static char buffer[1 << 16];
    static char *at = buffer, *end = buffer;
    do {
        if (at == end) end = (at = buffer) + std::fread(buffer, 1, sizeof buffer, stdin);
        if (at == end) return EOF;
    } while (*at++ <= ' ');
    return at[-1];
}

int main() {
    for (int first; (first = next_mark()) != EOF;) {
        int columns = first - '0', rows = next_mark() - '0', layers = next_mark() - '0', last = 0;
        for (int z = 1; z <= layers; z++) {
            for (int y = 1; y <= rows; y++) {
                for (int x = 1; x <= columns; x++) {
                    if (next_mark() == 'x') is_unvisited[last = x + 10 * y + 100 * z] = true;
                }
            }
        }
        std::fputs(roll(last) == 255 ? "Yes\n" : "No\n", stdout);
    }
}
