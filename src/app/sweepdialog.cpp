#include "sweepdialog.h"

#include "monitor/background.h"
#include "ui_sweepdialog.h"

#include <cuewatch/settingkeys.h>
#include <cuewatch/wording.h>

using namespace Qt::StringLiterals;

namespace cue {

// In the order of the choices of what to plot.
constexpr std::array plottedCounts{&SweepResult::tasksSucceeded, &SweepResult::tasksFailed,
                                   &SweepResult::tasksDropped, &SweepResult::tasksCancelled,
                                   &SweepResult::tasksUnfinished};

// The table's last two columns hold these.
static std::array<std::optional<qint64>, 2> seedsOf(const SweepResult &result)
{
    return {result.firstSeedWithFailedTask, result.firstFailedSeed};
}

SweepDialog::SweepDialog(RunSetup setup, const QString &title, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SweepDialog>()), m_setup(std::move(setup))
{
    m_ui->setupUi(this);
    m_chosen = m_setup.settings;
    connect(this, &QDialog::rejected, this, [this] { m_running.cancel(); });
    setWindowTitle(tr("Sweep: %1").arg(title));
    QStringList keys{QString()};
    for (const SettingInfo &key : policySettingInfo() + queueSettingInfo())
        keys.append("queue."_L1 + key.name);
    for (const QString &table : {u"control.play."_s, u"control.close."_s, u"control.work."_s}) {
        for (const SettingInfo &key : behaviourSettingInfo())
            keys.append(table + key.name);
    }
    m_ui->firstKeyBox->addItems(keys);
    m_ui->secondKeyBox->addItems(keys);
    m_ui->firstKeyBox->setCurrentText(u"queue.retries"_s);
    m_ui->firstValuesEdit->setText(u"0, 1, 2, 3, 5, 8"_s);
    m_ui->secondKeyBox->setCurrentText(u"queue.timeout_ms"_s);
    m_ui->secondValuesEdit->setText(u"500, 1000, 2000"_s);
    m_ui->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    m_ui->plotBox->addItems({tr("Tasks that succeed"), tr("Tasks that fail"),
                             tr("Tasks that are dropped"), tr("Tasks that are cancelled"),
                             tr("Tasks that stay unfinished")});
    connect(m_ui->plotBox, &QComboBox::currentIndexChanged, this, &SweepDialog::plot);
    connect(m_ui->runButton, &QPushButton::clicked, this, &SweepDialog::run);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->table, &QTableWidget::clicked, this, &SweepDialog::chooseRun);
    auto *choose = new QAction(this);
    choose->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    choose->setShortcutContext(Qt::WidgetShortcut);
    connect(choose, &QAction::triggered, this, [this] { chooseRun(m_ui->table->currentIndex()); });
    m_ui->table->addAction(choose);
}

SweepDialog::~SweepDialog()
{
    m_running.cancel();
}

bool SweepDialog::isFor(const RunSetup &setup) const
{
    const auto values = settingValues(setup.settings);
    return setup.scenario == m_setup.scenario
           && (values == settingValues(m_setup.settings) || values == settingValues(m_chosen));
}

void SweepDialog::run()
{
    Sweep sweep{m_setup.scenario, m_ui->firstSeedBox->value(), m_ui->lastSeedBox->value()};
    sweep.settings = m_setup.settings;
    for (const auto &[key, values] : {std::pair(m_ui->firstKeyBox, m_ui->firstValuesEdit),
                                      {m_ui->secondKeyBox, m_ui->secondValuesEdit}}) {
        const QString list = values->text().replace(u'，', u',');
        if (const QString name = key->currentText().trimmed(); !name.isEmpty())
            sweep.variations.append(Variation::parse(name + u'=' + list).value_or(Variation{name}));
    }
    m_running.cancel();

    // Looking for a problem reads the scenario once for each combination, which can take long.
    struct Ending
    {
        QString error;
        QList<SweepResult> results;
    };
    const auto future = QtConcurrent::run(backgroundPool(), [sweep](QPromise<Ending> &promise) {
        Ending ending{sweep.problem()};
        if (ending.error.isEmpty())
            ending.results = sweep.run(progressOf(promise));
        promise.addResult(ending);
    });
    m_running = QFuture<void>(future);
    m_ui->banner->showProgress(tr("Sweeping…"), m_running);
    whenDone(future, this, [this, sweep](const Ending &ending) {
        if (ending.error.isEmpty())
            showResults(sweep, ending.results);
        else
            m_ui->banner->showMessage(BannerWidget::Severity::Error, ending.error);
    });
}

void SweepDialog::plot()
{
    QList<Rate> rates;
    for (const SweepResult &result : std::as_const(m_results))
        rates.append(result.shareOf(result.*plottedCounts[size_t(m_ui->plotBox->currentIndex())]));
    m_ui->plot->setRates(m_ui->plotBox->currentText(), m_shown.variations, rates);
}

void SweepDialog::showResults(const Sweep &sweep, const QList<SweepResult> &results)
{
    m_shown = sweep;
    m_results = results;
    plot();

    QStringList titles;
    for (const Variation &variation : sweep.variations)
        titles.append(variation.key.section(u'.', 1));
    titles += {tr("Tasks that succeed"),
               tr("Failed"),
               tr("Dropped"),
               tr("Cancelled"),
               tr("Unfinished"),
               tr("Attempts"),
               tr("Time, p50"),
               tr("Time, p95"),
               tr("Runs that miss\nan expectation"),
               tr("First seed with\na failed task"),
               tr("First seed that\nmisses one")};
    QTableWidget *table = m_ui->table;
    table->setRowCount(0);
    table->setColumnCount(int(titles.size()));
    table->setRowCount(int(results.size()));
    table->setHorizontalHeaderLabels(titles);

    QFont linkFont = font();
    linkFont.setUnderline(true);
    for (int row = 0; row < results.size(); ++row) {
        const SweepResult &result = results[row];
        int column = 0;
        const auto timeText = [&](int percent) {
            const auto time = result.taskTimes.percentile(percent);
            return time ? Wording::duration(*time) : u"-"_s;
        };
        const auto addCell = [&](const QString &text) {
            auto *item = new QTableWidgetItem(text);
            item->setTextAlignment(Qt::AlignCenter);
            table->setItem(row, column++, item);
            return item;
        };
        for (const QString &text :
             result.values
                 + QStringList{
                     result.taskSuccessRate().toString(), result.taskFailureRate().percentText(),
                     result.shareOf(result.tasksDropped).percentText(),
                     result.shareOf(result.tasksCancelled).percentText(),
                     result.shareOf(result.tasksUnfinished).percentText(),
                     QString::number(result.attemptsPerTask(), 'f', 2), timeText(50), timeText(95),
                     result.verdict() == Verdict::NothingExpected
                         ? tr("nothing expected")
                         : result.runFailureRate().toString()})
            addCell(text);
        for (const std::optional<qint64> seed : seedsOf(result)) {
            QTableWidgetItem *item = addCell(seed ? tr("seed %1").arg(*seed) : u"-"_s);
            if (seed) {
                item->setFont(linkFont);
                item->setForeground(palette().link());
            }
        }
    }
    table->resizeColumnsToContents();
}

void SweepDialog::chooseRun(const QModelIndex &index)
{
    const int which = index.column() - (m_ui->table->columnCount() - 2);
    if (!index.isValid() || which < 0)
        return;
    const SweepResult &result = m_results[index.row()];
    if (const auto seed = seedsOf(result)[size_t(which)]) {
        RunSetup setup = m_setup;
        setup.seed = *seed;
        setup.settings = m_chosen = m_shown.settingsFor(result.values);
        Q_EMIT runChosen(setup);
    }
}

} // namespace cue
