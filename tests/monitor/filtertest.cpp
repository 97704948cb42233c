#include "randomrun.h"
#include "taskmatcher.h"
#include "testregistry.h"

using namespace cue;
using namespace cue::test;

class FilterTest : public QObject
{
    Q_OBJECT

    History m_history;

private Q_SLOTS:
    void initTestCase()
    {
        const auto add = [this](int number, const QString &kind, const QString &subject,
                                const QString &key) {
            const TaskOptions options{
                .keys = {key}, .group = u"nvr"_s + key, .kind = kind, .subjects = {subject}};
            m_history.append(
                TaskSubmitted{{}, TaskId(number), std::make_shared<TaskOptions>(options)});
        };
        add(1, u"play"_s, u"door"_s, u"1"_s);
        add(2, u"close"_s, u"back door"_s, u"10"_s);
        add(3, u"play"_s, u"大门"_s, u"2"_s);
        m_history.append(
            TaskEnded{{}, TaskId(1), TaskState::Failed, {}, u"rtsp://x: No such path"_s, 2});
        m_history.append(AttemptStarted{{}, TaskId(2), 1});
    }

    void picksTasks_data()
    {
        QTest::addColumn<QString>("tasks");
        const std::initializer_list<std::pair<const char *, const char *>> rows{
            {" ", "123"},
            {"DOOR", "12"},
            {"-door", "3"},
            {"door -close", "1"},
            {"camera:door", "1"},
            {"camera:*door", "12"},
            {"camera:\"back door\"", "2"},
            {"camera：大门", "3"},
            {"-camera:door", "23"},
            {"window:1", "1"},
            {"key:1,2", "13"},
            {"group:nvr1", "1"},
            {"kind:cl*", "2"},
            {"state:failed", "1"},
            {"State:run,q", "23"},
            {"state:retried", "1"},
            {"state:unfinished", "23"},
            {"failed", "1"},
            {"\"such path\"", "1"},
            {"rtsp://x", "1"},
            {"#2", "2"},
            {"-#2", "13"},
            {"\"-door\"", ""},
            {"state: -", "123"},
            {"state:odd", ""}};
        for (const auto &[filter, tasks] : rows)
            QTest::newRow(filter) << QString::fromUtf8(tasks);
    }

    void picksTasks()
    {
        QFETCH(QString, tasks);
        const TaskFilter filter = TaskFilter::parse(QString::fromUtf8(QTest::currentDataTag()));
        TaskMatcher matcher(filter, m_history.record());
        QString picked;
        for (const RecordedTask &task : m_history.record())
            picked += matcher.matches(task) ? QString::number(task.id.number()) : QString();
        QCOMPARE(picked, tasks);
    }

    void saysWhatIsWrong()
    {
        QVERIFY(TaskFilter::parse(u"state:odd"_s).error.contains(u"\"odd\""_s));
        const TaskFilter endless = TaskFilter::parse(u"a "_s.repeated(100));
        QCOMPARE(endless.terms.size(), TaskFilter::maxTerms);
        QVERIFY(!endless.error.isEmpty());
    }
};

CUEWATCH_TEST(FilterTest)
#include "filtertest.moc"
