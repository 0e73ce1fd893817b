// Right, but slow: from each cube in turn, tries all 8^8 ways to give the cubes facets.

int main(void) {
    read_shape();
    const int names[8] = {1, 2, 3, 4, -1, -2, -3, -4};
    bool found = false;
    for (int start = 0; start < 8; start++)
        for (int labelling = 0; labelling < 1 << 24; labelling++) {
            int labels[8], facets[8];
            for (int cube = 0; cube < 8; cube++) labels[cube] = names[labelling >> 3 * cube & 7];
            find_facets(start, roll, facets);
            if (memcmp(labels, facets, sizeof labels) == 0 && are_all_eight(labels)) found = true;
        }
    print(found);
}
