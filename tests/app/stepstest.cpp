#include "commandline.h"
#include "scenario/keys.h"
#include "scenariowording.h"
#include "windowfixture.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

// The list of steps, its forms, and Undo.
class StepsTest : public QObject
{
    Q_OBJECT

    static void choose(const WindowFixture &f, const char *name, const QString &text)
    {
        auto *box = f.find<QComboBox>(name, QApplication::activeModalWidget());
        QVERIFY2(box->findText(text) >= 0, qPrintable(text));
        box->setCurrentText(text);
    }

    // Types into the fields of the open dialog, and presses OK.
    static void fillIn(WindowFixture &f, const QList<std::pair<const char *, const char *>> &fields)
    {
        QWidget *dialog = QApplication::activeModalWidget();
        QVERIFY(dialog);
        for (const auto &[name, text] : fields) {
            auto *edit = f.find<QLineEdit>(name, dialog);
            edit->clear();
            QTest::keyClicks(edit, QLatin1StringView(text));
        }
        QTest::mouseClick(dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        f.settle();
    }

    static QString steps(const WindowFixture &f) { return f.rowsOf("stepList"); }

    static void runToEnd(WindowFixture &f)
    {
        f.press("F9");
        QTRY_VERIFY_WITH_TIMEOUT(f.clock().isStopped(), 60'000);
    }

private Q_SLOTS:
    void theListOfCamerasGoesOnceANameIsComplete()
    {
        WindowFixture f;
        f.press("Ctrl+Shift+T");
        f.click("addStepButton");
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        auto *camera = f.find<QLineEdit>("camera", dialog);
        camera->clear();
        camera->setFocus();
        QTest::keyClicks(camera, u"doo"_s);
        f.settle();
        QVERIFY(camera->completer()->popup()->isVisible());
        QTest::keyClicks(camera, u"r"_s);
        QTRY_VERIFY(!camera->completer()->popup()->isVisible());
        QCOMPARE(camera->text(), u"door"_s);
        dialog->reject();
    }

    void theNineCameraTestIsBuiltWithoutATextEditor()
    {
        WindowFixture f;
        f.press("Ctrl+Shift+T");
        f.find<QToolButton>("layoutButton")->menu()->actions().at(4)->trigger();
        QGuiApplication::clipboard()->setText(u"c1\nc2\nc3\nc4\nc5\nc6\nc7\nc8\nc9\n"_s);
        f.press("Ctrl+V");
        f.click("playButton");

        f.click("addStepButton");
        fillIn(f, {{"at_ms", "2000"},
                   {"camera", "c9"},
                   {"window", "9"},
                   {"name", "alarm"},
                   {"repeat", "15"},
                   {"every_ms", "2000"},
                   {"priority", "5"}});
        f.click("addFaultButton");
        fillIn(f, {{"from", "10000"}, {"until", "20000"}, {"fail", "50%"}});
        f.click("expectButton");
        fillIn(f, {{"succeeded", "24"}});
        const QString built = steps(f);
        QVERIFY2(built.contains(
                     u"2.000 s|alarm: Play c9 · 15 times, every 2.0 s · Window 9 · Priority 5; "
                     "10.000 s|Plays: Chance of an error 0.5; "),
                 qUtf8Printable(built));
        QVERIFY(built.endsWith(u"at the end|Expect: Tasks that succeed 24"));

        f.clickRow("stepList", 9);
        f.press("Del");
        QVERIFY(!steps(f).contains(u"alarm"));
        f.click("undoButton");
        QCOMPARE(steps(f), built);

        const QString file = f.path(u"nine.toml"_s);
        f.willChooseFile(file);
        f.press("Ctrl+S");
        QVERIFY(f.window->windowTitle().startsWith(u"nine.toml"));
        const auto replay = cue::test::runCommandLine({u"run"_s, file, u"--json"_s});
        const QJsonDocument run = QJsonDocument::fromJson(replay.out);
        QCOMPARE(run["verdict"_L1], QJsonValue("passed"_L1));
        QCOMPARE(run["wall"_L1]["9"_L1], QJsonValue("c9"_L1));
        QStringList tries;
        for (const QJsonValue task : run["tasks"_L1].toArray()) {
            const qsizetype attempts = task["attempts"_L1].toArray().size();
            const int at = task["submitted_ms"_L1].toInt();
            QVERIFY(attempts == 1 || (at >= 10'000 && at < 20'000));
            tries.append(u"%1/6"_s.arg(attempts));
        }
        QVERIFY(tries.count(u"1/6"_s) < 24);

        runToEnd(f);
        QVERIFY(f.rowsOf("checkList").startsWith(u"Tasks that succeed|24"));
        QStringList shown = f.table().split(u"; "_s);
        QCOMPARE(shown.replaceInStrings(QRegularExpression(u".*\\|"_s), {}), tries);
        f.clickRow("stepList", 14);
        f.photograph(u"steps"_s);
    }

    void undoAndRedoReplayWhatWasDoneByHand()
    {
        WindowFixture f;
        f.press("Ctrl+N");
        QStringList states;
        const auto state = [&f] {
            return f.table() + f.tile(1) + steps(f) + QString::number(f.now() / 1ms);
        };
        states += state();
        f.press("Ctrl+1");
        states += state();
        f.doubleClickCamera(u"door"_s);
        f.press("F10");
        states += state();
        f.press("Ctrl+2");
        states += state();
        f.press("Ctrl+1");
        const QString last = state();
        for (qsizetype i = states.size() - 1; i >= 0; --i) {
            f.press("Ctrl+Z");
            QTRY_COMPARE(state(), states[i]);
        }
        QVERIFY(!f.find<QAction>("undoAction")->isEnabled());
        for (int i = 0; i < 4; ++i)
            f.press("Ctrl+Y");
        QTRY_COMPARE(state(), last);
        QVERIFY(f.window->isWindowModified() && f.clock().isStopped());

        // What is done after an Undo takes the place of what was undone.
        f.press("Ctrl+Z");
        f.press("Ctrl+3");
        QCOMPARE(f.table(), u"play door|Failed|3/6"_s);
        QVERIFY(!f.find<QAction>("redoAction")->isEnabled());
        f.willAnswer(QMessageBox::Discard);
        f.press("F5");
        f.press("Ctrl+Z");
        QTRY_COMPARE(state(), states[2]);
    }

    void aBadValueIsNamedByItsLabelAndChangesNothing()
    {
        WindowFixture f;
        f.open(f.write(
            u"a.toml"_s,
            "step = [{ do = 'work', name = 'a' }, { do = 'cancel', task = 'a', at_ms = 50 }]"));
        const QString before = steps(f);
        f.click("addStepButton");
        fillIn(f, {{"repeat", "often"}});
        QVERIFY(
            f.find<QLabel>("dialogProblem")->text().contains(u"\"Times\" must be a whole number"));
        QApplication::activeModalWidget()->close();
        f.clickRow("stepList", 0);
        f.trigger("deleteStepAction");
        QVERIFY(f.problem().contains(u"there is no task named \"a\""));
        QCOMPARE(steps(f), before);
        QVERIFY(!f.window->isWindowModified());
    }

    void anEditKeepsThePresentTimeAndWhatWasNotTouched()
    {
        WindowFixture f;
        f.open(f.write(
            u"a.toml"_s,
            "step = [{ do = 'play_batch', cameras = ['a, \"b\"', 'c'], latency_ms = { min = 5, max "
            "= 9 },"
            " expect.state = 'failed' }, { do = 'stop', at_ms = 100 },"
            "{ do = 'set', at_ms = 700, key = 'control.play.answers', to = ['fail', 'ok'] }]"));
        runToEnd(f);
        runToEnd(f);
        f.clickRow("stepList", 0);
        f.trigger("editStepAction");
        fillIn(f, {{"retries", "0"}});
        QTRY_COMPARE(f.now(), 700ms);
        f.clickRow("stepList", 2);
        f.trigger("duplicateStepAction");
        choose(f, "key", u"Closes: Latency, ms"_s);
        fillIn(f, {{"to", "10-20"}});
        QCOMPARE(
            steps(f),
            uR"(0.000 s|Play as a batch a, "b", c · Retries 0 · Latency 5-9 ms · State Failed; )"
            "0.100 s|Stop the run; 0.700 s|Plays: Answers fail, ok; 1.700 s|Closes: Latency 10-20 ms"_s);
        QCOMPARE(f.run().test().steps[0].request().cameras.size(), 2);

        // An expectation that a person wrote is saved even though it is not met.
        runToEnd(f);
        f.willChooseFile(f.path(u"b.toml"_s));
        f.press("Ctrl+S");
        QCOMPARE(cue::test::runCommandLine({u"run"_s, f.path(u"b.toml"_s)}).status, 1);
        f.trigger("expectOutcomeAction");
        QTRY_VERIFY(f.run().judge().verdict() == Verdict::Passed);
    }

    void aFormThatIsLeftAloneChangesNoStep()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, R"(step = [
            { do = 'play', camera = 'a "b", c', name = 'p', repeat = 2, every_ms = 5, fail = 0.125 },
            { do = 'close_batch', windows = [1, 2], expect = { state = 'failed', reason = 'x\y' } },
            { do = 'work', name = 'w', keys = [], latency_ms = [1, 2], answers = ['hang', 'ok'] },
            { do = 'jump', task = 'w', before_id = 1, round = 2 },
            { do = 'answer', task = 'w', attempt = 2, answer = 'refuse', at_ms = 1 },
            { do = 'fault', task_id = 1, answer = 'hang' },
            { do = 'fail_next', camera = 'a', value = 0 },
            { do = 'set', key = 'queue.timeout_ms', to = 7 },
            { do = 'set', key = 'queue.retries' },
            { do = 'set', key = 'control.layout', to = '3x3' },
            { do = 'set', key = 'cameras.a.group', to = '7' },
            { do = 'set', key = 'queue.paused', to = false },
            { do = 'set', key = 'control.play', to = { fail = 0.5 } }])"));
        QVERIFY(steps(f).contains(u"0.000 s|Plays: Chance of an error 0.5;"));
        const QString before = formatScenario(f.run().test(), {});
        QCOMPARE(f.run().session().stepCount(), 13);
        for (int row = 0; row < 13; ++row) {
            f.clickRow("stepList", row);
            f.trigger("editStepAction");
            fillIn(f, {});
            QVERIFY2(!QApplication::activeModalWidget(),
                     qUtf8Printable(steps(f).split(u"; "_s)[row]));
            QCOMPARE(formatScenario(f.run().test(), {}), before);
        }
    }

    void aReplayIsJudgedAtTheFirstStop()
    {
        WindowFixture f;
        f.open(f.write(
            u"a.toml"_s,
            "step = [{ do = 'play', camera = 'door', expect.state = 'succeeded' },"
            "{ do = 'work' }, { do = 'stop', at_ms = 100 }, { do = 'stop', at_ms = 900 }]"));
        runToEnd(f);
        runToEnd(f);
        QVERIFY(f.run().judge().verdict() == Verdict::Failed);
        f.clickRow("stepList", 1);
        f.trigger("deleteStepAction");
        QTRY_COMPARE(f.now(), 900ms);
        QVERIFY(f.run().judge().verdict() == Verdict::Failed);

        f.willAnswer(QMessageBox::Discard);
        const QString file = f.write(
            u"b.toml"_s, "expect.unfinished = 0\nstep = [{ do = 'stop' }, { do = 'work' }]");
        f.open(file);
        QCOMPARE(cue::test::runCommandLine({u"run"_s, file}).status, 1);
        QVERIFY(f.run().judge().verdict() == Verdict::Failed);
    }

    void aNumberStaysWithItsTask()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "step = [{ do = 'play', camera = 'door', at_ms = 10 },"
                                    "{ do = 'play', camera = 'yard', at_ms = 20 },"
                                    "{ do = 'fault', task_id = 2, answer = 'fail', at_ms = 30 }]"));
        const auto number = [&f] {
            const std::vector<Step> all = f.run().test().steps;
            return std::ranges::find_if(all, &Step::is<steps::Fault>)->as<steps::Fault>()->taskId;
        };
        f.click("addStepButton");
        fillIn(f, {{"camera", "till"}, {"repeat", "2"}});
        QCOMPARE(number(), 4);
        f.clickRow("stepList", 2);
        f.trigger("editStepAction");
        fillIn(f, {{"at_ms", "5"}});
        QCOMPARE(number(), 3);
        f.clickRow("cameraList", int(f.run().cameraNames().indexOf(u"till")));
        f.press("Del");
        QCOMPARE(number(), 1);
        const QString before = steps(f);
        f.clickRow("stepList", 0);
        f.trigger("deleteStepAction");
        QVERIFY2(f.problem().contains(u"task #1"), qUtf8Printable(f.problem()));
        QCOMPARE(steps(f), before);
    }

    void theAnswersOfARepairStayWithIt()
    {
        WindowFixture f(QStringLiteral(CUEWATCH_SOURCE_DIR "/tests/app/ghost.toml"));
        QCOMPARE(f.workspace.editor().apply(u"Add"_s,
                                            [](Scenario &test, RunSetup &) {
                                                test.steps.insert(test.steps.begin(),
                                                                  {steps::Work()});
                                                test.settings.queue.limit = 2;
                                                test.expect = {};
                                                return QString();
                                            }),
                 QString());
        runToEnd(f);
        QVERIFY2(f.table().contains(u"repair: close door|Succeeded|1/6"),
                 qUtf8Printable(f.table()));
    }

    void overlappingFaultsAllHold_data()
    {
        using Fault = std::array<const char *, 3>;
        QTest::addColumn<QList<Fault>>("faults");
        QTest::addColumn<QString>("values");
        const Fault early{"10", "20", "0.5"};
        const Fault late{"15", "30", "1"};
        const Fault outer{"5", "40", "0.25"};
        QTest::newRow("in order") << QList{early, late} << "10 0.5, 15 1, 30 -";
        QTest::newRow("reversed") << QList{late, early} << "10 0.5, 15 1, 30 -";
        QTest::newRow("inside") << QList{outer, late} << "5 0.25, 15 1, 30 0.25, 40 -";
        QTest::newRow("around") << QList{late, outer} << "5 0.25, 15 1, 30 0.25, 40 -";
        QTest::newRow("endless") << QList{early, Fault{"15", "", "1"}} << "10 0.5, 15 1";
    }
    void overlappingFaultsAllHold()
    {
        using Faults = QList<std::array<const char *, 3>>;
        QFETCH(Faults, faults);
        WindowFixture f;
        for (const auto &fault : std::as_const(faults)) {
            f.click("addFaultButton");
            fillIn(f, {{"from", fault[0]}, {"until", fault[1]}, {"fail", fault[2]}});
        }
        std::vector<Step> all = f.run().test().steps;
        std::ranges::stable_sort(all, {}, &Step::at);
        QStringList values;
        for (const Step &step : all) {
            if (const auto *set = step.as<steps::Set>(); set->key == u"control.play.fail")
                values += u"%1 %2"_s.arg(step.at.count()).arg(set->text.value_or(u"-"_s));
        }
        QTEST(values.join(u", ").replace(u"1.0"_s, u"1"_s), "values");
    }

    void aNewTestStartsAtZeroAndWithoutTheFilter()
    {
        WindowFixture f(u"retry-storm"_s);
        auto *filter = f.find<QLineEdit>("filterEdit");
        f.type(filter, u"nothing"_s);
        f.press("F5");
        QCOMPARE(filter->text(), u"nothing"_s);
        QObject::disconnect(&f.workspace, nullptr, &f.dialogTimer(), nullptr);
        f.clock().setSpeed(100);
        f.clock().setStopped(false);
        QTRY_VERIFY(f.now() > 0ms);
        f.press("Ctrl+Shift+T");
        QCOMPARE(f.clock().now(), 0ms);
        QCOMPARE(filter->text(), QString());
    }

    void everyKeyAndEveryChoiceHasALabel()
    {
        QList<SettingInfo> keys = runExpectationInfo() + ScenarioWording::settings();
        for (const Action &action : format::everyAction()) {
            keys += stepKeyInfo(action);
            QVERIFY(ScenarioWording::word(Step{action}.word()) != Step{action}.word());
        }
        for (const SettingInfo &key : std::as_const(keys)) {
            QVERIFY2(!key.label.isEmpty(), qPrintable(key.name));
            for (const QString &word : key.words) {
                const QString label = ScenarioWording::word(word);
                QVERIFY2(!label.contains(u'_') && !label.contains(u'-'), qPrintable(label));
            }
        }
    }
};

CUEWATCH_TEST(StepsTest)
#include "stepstest.moc"
