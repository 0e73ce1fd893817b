// Wrong: a step between layers turns the tesseract as a step between rows does.

Tesseract roll_wrongly(Tesseract tesseract, int axis, int step) {
    return roll(tesseract, axis == 2 ? 1 : axis, step);
}

int main(void) {
    read_shape();
    print(is_net(0, roll_wrongly));
}
