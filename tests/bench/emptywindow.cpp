// The peer for the time to the first painted window.

#include "firstpaint.h"

#include <QMainWindow>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1280, 720);
    return bench::exitAtFirstPaint(window);
}
