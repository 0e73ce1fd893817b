// The input validator: exit VALID if standard input keeps the format, the ranges and the promise of a
// tree-like shape of eight cubes, and INVALID if not.

// These are the package format's codes. A package for a judge that has others defines them first.
#ifndef VALID
#define VALID 42
#define INVALID 43
#endif

#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "expected %s\n", what);
        exit(INVALID);
    }
}

static int read_side(int after) {
    int side = getchar() - '0';
    require(1 <= side && side <= 8 && getchar() == after, "three sides, from 1 to 8");
    return side;
}

int main(void) {
    int m = read_side(' ');
    int n = read_side(' ');
    int k = read_side('\n');
    int x[8], y[8], z[8], cubes = 0;
    for (int line = 0; line < n * k; line++) {
        for (int column = 0; column < m; column++) {
            int mark = getchar();
            require(mark == '.' || mark == 'x', "rows of m characters, each x or .");
            if (mark == '.') continue;
            require(cubes < 8, "eight cubes");
            x[cubes] = column;
            y[cubes] = line % n;
            z[cubes++] = line / n;
        }
        require(getchar() == '\n', "a line feed after each row");
    }
    require(getchar() == EOF, "nothing after the last layer");
    require(cubes == 8, "eight cubes");

    // In a tree, each contact joins two pieces into one, and there are seven.
    int piece[8] = {0, 1, 2, 3, 4, 5, 6, 7}, contacts = 0;
    for (int a = 0; a < 8; a++) {
        for (int b = 0; b < a; b++) {
            if (abs(x[a] - x[b]) + abs(y[a] - y[b]) + abs(z[a] - z[b]) != 1) continue;
            int joined = piece[a];
            require(joined != piece[b], "no loop of contacts");
            for (int cube = 0; cube < 8; cube++) {
                if (piece[cube] == joined) piece[cube] = piece[b];
            }
            contacts++;
        }
    }
    require(contacts == 7, "one piece");
    return VALID;
}
