#include "testregistry.h"

#include <cuewatch/numbermap.h>
#include <cuewatch/random.h>

#include <map>

class NumberMapTest : public QObject
{
    Q_OBJECT

    using Plain = std::map<qint64, int>;

    static Plain contentsOf(const cue::detail::NumberMap<int> &map)
    {
        Plain plain;
        map.forEach([&](qint64 number, int value) { plain.emplace(number, value); });
        return plain;
    }

private Q_SLOTS:
    void equalsAPlainMapAndLeavesItsCopiesAlone()
    {
        cue::Random random(1);
        cue::detail::NumberMap<int> map;
        Plain plain;
        for (int round = 0; round < 100; ++round) {
            const auto copy = map;
            const Plain before = plain;
            // Some rounds fill the pages, and others empty them.
            for (int i = 0; i < 500; ++i) {
                const qint64 number = random.between(-40, 100) + 10 * round;
                QCOMPARE(map.find(number) != nullptr, plain.contains(number));
                if (round % 2 == 0)
                    map[number] = plain[number] = i;
                else if (plain.contains(number))
                    QCOMPARE(map.take(number), plain.extract(number).mapped());
            }
            QCOMPARE(map.size(), std::ssize(plain));
            QVERIFY(contentsOf(map) == plain);
            QVERIFY(contentsOf(copy) == before);
        }
    }
};

CUEWATCH_TEST(NumberMapTest)
#include "numbermaptest.moc"
