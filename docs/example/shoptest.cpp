#include <cuewatch/scenariotest.h>

class ShopTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noGhostVideoIsLeft() { CUEWATCH_VERIFY_SCENARIO(QFINDTESTDATA("ghost.toml")); }
};

QTEST_GUILESS_MAIN(ShopTest)
#include "shoptest.moc"
