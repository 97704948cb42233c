#include <cuewatch/layout.h>
#include <cuewatch/windowkey.h>

#include <array>

namespace cue {

// Each event of a wall carries keys. Those made of static text are copied without counting.
QString keyOfWindow(int window)
{
    constexpr int mostWindows = Layout::maxSide * Layout::maxSide;
    if (window < 1 || window > mostWindows)
        return QString::number(window);
    static const auto texts = [] {
        std::array<std::array<QChar, 5>, mostWindows + 1> all{};
        for (int number = 1; number <= mostWindows; ++number)
            std::ranges::copy(QString::number(number), all[size_t(number)].begin());
        return all;
    }();
    const QStringView text(texts[size_t(window)].data());
    return QString::fromRawData(text.data(), text.size());
}

// toInt() would take a twentieth of a simulated run.
int windowOfKey(QStringView key)
{
    int window = 0;
    for (const QChar c : key) {
        if (c < u'0' || c > u'9' || key.size() > 9)
            return 0;
        window = window * 10 + c.unicode() - u'0';
    }
    return window;
}

} // namespace cue
