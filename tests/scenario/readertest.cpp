#include "scenariohelpers.h"

#include <cuewatch/settingkeys.h>

#include <QStringEncoder>
#include <QTemporaryDir>

class ReaderTest : public QObject
{
    Q_OBJECT

    static QString errorIn(const QByteArray &text)
    {
        const ReadResult read = parseScenario(text, u"f"_s);
        return read.scenario ? u"no error"_s : read.error.toString();
    }

private Q_SLOTS:
    void badInputIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *name, const QByteArray &text, const char *error) {
            QTest::newRow(name) << text << QString::fromUtf8(error);
        };
        // clang-format off
        row("empty", "", "f:1:1: the file is empty");
        row("only a comment", "\xef\xbb\xbf# to do\n", "f:1:1: the file is empty");
        row("no task", "step = [{ do = 'cancel' }]", "f:1:16: a \"cancel\" step needs \"task\"");
        row("syntax", "title = \n", "f:1:9: ");
        row("unknown key", "[queue]\n  limt = 2", "f:2:3: unknown key \"limt\" in queue; allowed are limit, group_limit, paused");
        row("key of another action", "[[step]]\ndo = 'pause'\ncamera = 'a'", "f:3:1: unknown key \"camera\" in step; allowed are at_ms, round, do");
        row("policy that init lacks", "queue.init.priority = 1", "f:1:12: unknown key \"priority\" in queue.init");
        row("type", "queue.limit = '3'", "f:1:15: \"limit\" must be a whole number from 1 to 1000000000, not \"3\"");
        row("fraction", "queue.timeout_ms = 1.5", "f:1:20: \"timeout_ms\" must be a whole number from 0");
        row("range", "control.play.fail = 60", "f:1:21: \"fail\" must be a number from 0 to 1, not 60");
        row("nan", "queue.jitter = nan", "f:1:16: \"jitter\" must be a number");
        row("chances", "control.play = { fail = 0.6, hang = 0.6 }", "f:1:37: \"fail\" and \"hang\"");
        row("word", "queue.overflow = 'x'", "f:1:18: \"overflow\" must be one of \"drop-oldest\", \"reject\"");
        row("no answers", "control.play.answers = []", "f:1:24: \"answers\" must be a list of at least one");
        row("latency", "control.play.latency_ms = { min = 5, max = 1 }", "f:1:27: \"latency_ms\" needs a min");
        row("layout", "control.layout = '2 by 2'", "f:1:18: \"layout\" must be ROWSxCOLUMNS");
        row("no do", "[[step]]\nat_ms = 1", "f:1:1: a step needs \"do\"");
        row("no camera", "step = [{ do = 'play' }]", "f:1:16: a \"play\" step needs \"camera\"");
        row("window", "step = [{ do = 'close', window = 5 }]", "f:1:34: \"window\": window 5 is outside the 2x2 layout");
        row("window zero", "step = [{ do = 'close', window = 0 }]", "f:1:34: \"window\": window 0 is outside the 2x2 layout");
        row("after the steps", "step=[{do='work'}] x=1", "f:1:20: ");
        row("bare Chinese", "[cameras.门口]", "f:1:10: a name with letters outside ASCII needs quotes");
        row("implied window", "control.layout = '1x1'\nstep = [{ do = 'play_batch', cameras = ['a', 'b'] }]", "f:2:40: \"cameras\": window 2");
        row("wall window", "expect.wall = { 9 = 'a' }\nstep = [{ do = 'work' }]", "f:1:15: \"wall\": window 9");
        row("windows", "step = [{ do = 'play_batch', cameras = ['a', 'b'], windows = [1, 1] }]", "f:1:62: \"windows\" must have");
        row("task", "step = [{ do = 'work', name = '门', repeat = 2 }, { do = 'cancel', task = '门#3' }]", "f:1:74: \"task\": there is no task named \"门#3\"; the names are \"门#1\" to \"门#2\"");
        row("name", "step = [{ do = 'work', name = 'a#1' }, { do = 'work', name = 'a', repeat = 1 }]", "f:1:31: \"name\" must be unique");
        row("set", "step = [{ do = 'set', key = 'queue.limit', to = 0 }]", "f:1:49: \"limit\" must be");
        row("set a date", "step = [{ do = 'set', key = 'queue.group', to = 2020-01-02 }]", "f:1:49: \"to\" must be text in quotes, not a date");
        row("set a source", "step = [{ do = 'set', key = 'cameras.a.url', to = 'a.mp4' }]", "f:1:29: \"key\" cannot be");
        row("variable", "cameras.a.password_env = 'HOME'", "f:1:26: \"password_env\"");
        row("GBK", "# ok\ntitle = '\xc3\xc5\xbf\xda'", "f:2:10: this is not Unicode text");
        row("UTF-16 without a mark", QByteArray("a\0=\0", 4), "f:1:2: this is not Unicode text");
        row("tasks", "step = [{ do = 'work', repeat = 6000000 }, { do = 'work', repeat = 6000000 }]", "f:1:68: too many tasks");
        row("attempts", "step = [{ do = 'work', repeat = 1000, retries = 1000000, fail = 1 }]", "f:1:33: \"retries\" would make too many");
        row("time", "step = [{ do = 'work', repeat = 5000000, every_ms = 1000000000000 }]", "f:1:53: \"every_ms\"");
        row("brackets", "a = " + QByteArray(100'000, '['), "f:1:37: nested too deeply");
        row("dots", QByteArray("a.").repeated(100'000) + "a = 1", "f:1:66: nested too deeply");
        row("dots in a header", '[' + QByteArray("'a'.").repeated(100'000) + "a]", "f:1:133: nested too deeply");
        row("size", QByteArray(limits::fileBytes + 1, '\n'), "f:1:1: the file is too large");
        // clang-format on
    }
    void badInputIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        QCOMPARE(errorIn(text).left(error.size()), error);
    }

    void aPasswordIsNeverQuoted()
    {
        for (const char *text : {"cameras.a.url = 'gopher://me:hunter2@host/'",
                                 "queue.limit = 'rtsp://me:hunter2@host/'",
                                 "step = [{ do = 'play', camera = 'rtsp://me:hunter2@host/' }]"}) {
            const QString error = errorIn(text);
            QVERIFY2(error.startsWith(u"f:1:") && !error.contains(u"hunter2"),
                     qUtf8Printable(error));
        }
    }

    void placesStayRightFarIntoAFile()
    {
        const QByteArray table =
            "[[step]] # [[step]]\ndo = 'work'\nkeys = [\"\"\"\n[[step]]\\\"\"\"\"]\n"
            "[step.expect]\nattempts = 1\n";
        QCOMPARE(errorIn(table.repeated(1000) + "[queue]\nlimit = 0").left(9), u"f:6002:9:"_s);
        QCOMPARE(errorIn(table.repeated(1000) + "[[step]]\ndo = 1").left(9), u"f:6002:6:"_s);
        const QByteArray entries = QByteArray("{ do = 'work', keys = ['门,]'] }, ").repeated(1000);
        QCOMPARE(errorIn("step = [" + entries + "{ do = 1 }]").left(10), u"f:1:33016:"_s);
        QCOMPARE(errorIn("step = [\n" + entries + "\n]\nseed = -1").left(6), u"f:4:8:"_s);
    }

    void everySpellingOfStepsIsRead()
    {
        for (const char *text :
             {"[[step]]\ndo = 'work'\n[queue]\n[step.expect]\nattempts = 1\n[[ step ]]\ndo = "
              "'clear'",
              "[[\"step\"]]\ndo = 'work'\nexpect.attempts = 1\n[[step]]\ndo = 'clear'",
              "'step' = [{ do = 'WORK', expect.attempts = 1 }, { do = 'Clear' },]"}) {
            const auto scenario = scenarioFrom(text);
            QCOMPARE(scenario->steps.size(), size_t(2));
            QVERIFY(scenario->steps[0].submission().expectsAnything()
                    && scenario->steps[1].is<steps::Clear>());
        }
        QCOMPARE(errorIn("[[step]]\ndo = 'work'\n[queue]\n[step.expect]\n[[step]]\ndo = "
                         "'work'\n[expect]\n['step'.expect]"),
                 u"no error"_s);
        QVERIFY(errorIn("step = []\n[[step]]\ndo = 'work'").startsWith(u"f:2:"));
        QVERIFY(errorIn("step = [{ do = 'work' }\nseed = 1").startsWith(u"f:2:"));
    }

    void aFileAsPeopleSaveItGivesTheSameScenario()
    {
        const QString text =
            u"about = '''\n门口\n二'''\n[[step]]\ndo = 'play'\ncamera = '门口'\n"_s;
        const QString clean = formatScenario(*scenarioFrom(text.toUtf8()), {});
        QVERIFY(clean.contains(u"camera = \"门口\""));
        const QTemporaryDir directory;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QFile file(directory.filePath(u"场景 一.toml"_s));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                           .encode(QString(text).replace(u'\n', u"\r\n"_s)));
            file.close();
            const ReadResult read = readScenario(file.fileName());
            QVERIFY2(read.scenario, qUtf8Printable(read.error.toString()));
            QCOMPARE(formatScenario(*read.scenario, {}), clean);
        }
    }

    void aMissingFileOrAFolderIsNamed()
    {
        QVERIFY(readScenario(u"nowhere.toml"_s).error.message.startsWith(u"cannot read"));
        QVERIFY(readScenario(QDir::tempPath()).error.message.startsWith(u"cannot read"));
        QVERIFY(openScenario(u"ghost"_s).error.message.contains(u"ghost-video"));
    }

    void settingsAreAssignedByTheirDottedKeys()
    {
        Settings settings;
        const QString key = dottedKey({u"cameras"_s, u"a.b"_s, u"play"_s, u"fail"_s});
        QCOMPARE(assignSetting(settings, key, u"1"_s), QString());
        QCOMPARE(assignSetting(settings, u"queue.retry_position"_s, u"back"_s), QString());
        QVERIFY(assignSetting(settings, key, u"2"_s).contains(u"from 0 to 1"));
        QCOMPARE(settingValues(settings).at(key), u"1.0"_s);
        QCOMPARE(assignSetting(settings, key, std::nullopt), QString());
        QCOMPARE(settingValues(settings).size(), size_t(1));
    }
};

CUEWATCH_TEST(ReaderTest)
#include "readertest.moc"
