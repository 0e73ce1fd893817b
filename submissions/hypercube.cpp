// Hypercube (NEERC 2015, problem H), by rolling a tesseract over the shape.
//
// The tesseract stands on one cube with one of its eight facets. Rolling it to the next cube puts
// another facet down. The shape folds into a tesseract exactly when all eight get their turn.
//
// The editorial is docs/editorials/hypercube.en.md in tilefold's folder.
// Розбір українською: docs/editorials/hypercube.uk.md у теці tilefold.

#include <array>
#include <iostream>
#include <set>
#include <string>

using Cell = std::array<int, 3>;

// The facets are +x to +w and -x to -w. Opposite facets have opposite signs.
const int X = 1, Y = 2, Z = 3, W = 4;

struct Tesseract {
    int down;
    // The facet that faces forwards along each of the three axes.
    std::array<int, 3> front;
};

// Rolls over every unvisited cell that can be reached from this one, noting the facets put down.
void roll(Cell cell, Tesseract tesseract, std::set<Cell>& unvisited, std::set<int>& facets) {
    if (!unvisited.erase(cell)) return;
    facets.insert(tesseract.down);
    for (int axis = 0; axis < 3; axis++) {
        for (int step : {-1, 1}) {
            Cell neighbour = cell;
            neighbour[axis] += step;
            // The leading facet comes down, and the one that was down now trails.
            Tesseract rolled = tesseract;
            rolled.down = step * tesseract.front[axis];
            rolled.front[axis] = -step * tesseract.down;
            roll(neighbour, rolled, unvisited, facets);
        }
    }
}

int main() {
    // The judge gives one shape. More get a line each.
    for (int columns, rows, layers; std::cin >> columns >> rows >> layers;) {
        std::set<Cell> cells;
        Cell first{};
        for (int layer = 0; layer < layers; layer++) {
            for (int row = 0; row < rows; row++) {
                std::string line;
                std::cin >> line;
                for (int column = 0; column < columns; column++) {
                    if (line[column] != 'x') continue;
                    if (cells.empty()) first = {{column, row, layer}};
                    cells.insert({{column, row, layer}});
                }
            }
        }
        std::set<int> facets;
        roll(first, {-W, {{X, Y, Z}}}, cells, facets);
        std::cout << (facets.size() == 8 ? "Yes" : "No") << '\n';
    }
}
