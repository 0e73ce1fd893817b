// What the Hypercube programs share: reading, printing, and a sound way to roll a tesseract.

#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int m, n, k;
// The column, the row and the layer of each cube, in reading order.
int cubes[8][3];

void read_sides(void) {
    if (scanf("%d %d %d", &m, &n, &k) != 3) exit(1);
}

void read_cubes(int width, int depth) {
    char mark;
    for (int place = 0, count = 0; count < 8 && scanf(" %c", &mark) == 1; place++) {
        int cube[3] = {place % width, place / width % depth, place / width / depth};
        if (mark == 'x') memcpy(cubes[count++], cube, sizeof cube);
    }
}

void read_shape(void) {
    read_sides();
    read_cubes(m, n);
}

void print(bool is_net) { puts(is_net ? "Yes" : "No"); }

// The facets are 1 to 4 and -1 to -4, and opposite facets have opposite signs.
typedef struct {
    int down;
    // The facet that faces forwards along each axis.
    int front[3];
} Tesseract;

// A way to roll one step, 1 or -1, along an axis.
typedef Tesseract Roll(Tesseract, int axis, int step);

Tesseract roll(Tesseract before, int axis, int step) {
    Tesseract after = before;
    after.down = step * before.front[axis];
    after.front[axis] = -step * before.down;
    return after;
}

// Finds the facet that is down on each cube. It is 0 on a cube that cannot be reached from the start.
void find_facets(int start, Roll *way, int facets[8]) {
    Tesseract on[8] = {{0}};
    on[start] = (Tesseract){4, {1, 2, 3}};
    int queue[8] = {start}, count = 1;
    for (int done = 0; done < count; done++)
        for (int next = 0; next < 8; next++) {
            int from = queue[done], distance = 0, axis = 0;
            for (int i = 0; i < 3; i++) {
                distance += abs(cubes[next][i] - cubes[from][i]);
                if (cubes[next][i] != cubes[from][i]) axis = i;
            }
            if (distance != 1 || on[next].down != 0) continue;
            on[next] = way(on[from], axis, cubes[next][axis] - cubes[from][axis]);
            queue[count++] = next;
        }
    for (int cube = 0; cube < 8; cube++) facets[cube] = on[cube].down;
}

bool are_all_eight(const int facets[8]) {
    int seen = 0;
    for (int cube = 0; cube < 8; cube++) seen |= 1 << (facets[cube] + 4);
    return seen == 0x1ef;
}

bool is_net(int start, Roll *way) {
    int facets[8];
    find_facets(start, way, facets);
    return are_all_eight(facets);
}
