// Wrong: finds the next facet from this one and the step alone, however the tesseract is turned.

Tesseract roll_wrongly(Tesseract tesseract, int axis, int step) {
    int down = tesseract.down, ahead = step * tesseract.front[axis];
    tesseract.down = down == -4 ? -ahead : down == ahead ? -4 : down == -ahead ? 4 : ahead;
    return tesseract;
}

int main(void) {
    read_shape();
    print(is_net(0, roll_wrongly));
}
