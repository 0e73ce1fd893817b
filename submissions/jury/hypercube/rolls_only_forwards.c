// Wrong: a step backwards turns the tesseract as a step forwards does.

Tesseract roll_wrongly(Tesseract tesseract, int axis, int step) {
    return roll(tesseract, axis, abs(step));
}

int main(void) {
    read_shape();
    print(is_net(0, roll_wrongly));
}
