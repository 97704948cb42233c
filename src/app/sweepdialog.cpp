#include "sweepdialog.h"

#include "filedialogs.h"
#include "io/outputfile.h"
#include "monitor/background.h"
#include "monitor/plaintext.h"
#include "scenariowording.h"
#include "ui_sweepdialog.h"

#include <cuewatch/export.h>
#include <cuewatch/wording.h>

#include <QBuffer>
#include <QClipboard>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace cue {

// In the order of the choices of what to plot, which is also that of their columns in the table.
constexpr std::array plottedCounts{&SweepResult::tasksSucceeded, &SweepResult::tasksFailed,
                                   &SweepResult::tasksDropped, &SweepResult::tasksCancelled,
                                   &SweepResult::tasksUnfinished};

// The table's last two columns hold these.
static std::array<std::optional<qint64>, 2> seedsOf(const SweepResult &result)
{
    return {result.firstSeedWithFailedTask, result.firstFailedSeed};
}

SweepDialog::SweepDialog(RunSetup setup, QString title, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SweepDialog>()), m_setup(std::move(setup)),
      m_title(std::move(title))
{
    m_ui->setupUi(this);
    m_chosen = m_setup.settings;
    connect(this, &QDialog::rejected, this, [this] { m_running.cancel(); });
    setWindowTitle(tr("Compare Settings: %1").arg(m_title));
    m_ui->namedTable->setInherited(m_setup.settings);
    m_ui->inheritedLabel->hide();
    for (QComboBox *box : {m_ui->firstKeyBox, m_ui->secondKeyBox}) {
        box->addItem({});
        for (const SettingInfo &key : ScenarioWording::settings())
            box->addItem(key.label, key.name);
    }
    m_ui->firstKeyBox->setCurrentIndex(m_ui->firstKeyBox->findData(u"queue.retries"_s));
    m_ui->firstValuesEdit->setText(u"0, 1, 2, 3, 5, 8"_s);
    m_ui->secondKeyBox->setCurrentIndex(m_ui->secondKeyBox->findData(u"queue.timeout_ms"_s));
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
    fillExportMenu();
}

SweepDialog::SweepDialog(const SweepDialog &earlier, QWidget *parent)
    : SweepDialog(earlier.m_setup, earlier.m_title, parent)
{
    const Ui::SweepDialog &old = *earlier.m_ui;
    m_chosen = earlier.m_chosen;
    m_ui->modeTabs->setCurrentIndex(old.modeTabs->currentIndex());
    m_ui->namedTable->copyRows(*old.namedTable);
    for (const auto &[box, from] :
         {std::pair(m_ui->firstKeyBox, old.firstKeyBox), {m_ui->secondKeyBox, old.secondKeyBox}}) {
        const int listed = from->findText(from->currentText());
        box->setCurrentText(listed < 0 ? from->currentText() : box->itemText(listed));
    }
    m_ui->firstValuesEdit->setText(old.firstValuesEdit->text());
    m_ui->secondValuesEdit->setText(old.secondValuesEdit->text());
    m_ui->firstSeedBox->setValue(old.firstSeedBox->value());
    m_ui->lastSeedBox->setValue(old.lastSeedBox->value());
    m_ui->plotBox->setCurrentIndex(old.plotBox->currentIndex());
    if (!earlier.m_results.isEmpty())
        showResults(earlier.m_shown, earlier.m_results);
}

void SweepDialog::fillExportMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("&Copy the Table"), QKeySequence::Copy, this, [this] {
        QString text;
        for (QStringList row : tableText()) {
            std::ranges::transform(row, row.begin(), withoutFormula);
            text += row.join(u'\t') + u'\n';
        }
        QGuiApplication::clipboard()->setText(text);
    });
    menu->addAction(tr("Copy the &Plot"), this,
                    [this] { QGuiApplication::clipboard()->setPixmap(m_ui->plot->grab()); });
    menu->addAction(tr("&Save the Table…"), this, [this] {
        const QString path =
            askForFileToSave(this, tr("Save the Table"), tr("Tables (*.csv)"), u"csv"_s);
        if (!path.isEmpty())
            report(exportTable(path, tableText()));
    });
    menu->addAction(tr("Save the P&lot…"), this, &SweepDialog::savePlot);
    m_ui->exportButton->setMenu(menu);
}

QList<QStringList> SweepDialog::tableText() const
{
    const QTableWidget *table = m_ui->table;
    QList<QStringList> rows(table->rowCount() + 1);
    for (int column = 0; column < table->columnCount(); ++column) {
        rows[0].append(table->horizontalHeaderItem(column)->text().simplified());
        for (int row = 0; row < table->rowCount(); ++row)
            rows[row + 1].append(table->item(row, column)->text().simplified());
    }
    for (qsizetype i = 0; i < m_shown.compared.size(); ++i) {
        const NamedSettings &named = m_shown.compared[i];
        rows[i + 1] += {ScenarioWording::settingValues(named.values),
                        ScenarioWording::settingValues(m_shown.inheritedBy(named))};
    }
    if (!m_shown.compared.isEmpty())
        rows[0] += {tr("Sets"), tr("Inherits")};
    return rows;
}

void SweepDialog::savePlot()
{
    const QString path =
        askForFileToSave(this, tr("Save the Plot"), tr("Pictures (*.png)"), u"png"_s);
    if (path.isEmpty())
        return;
    QBuffer picture;
    m_ui->plot->grab().save(&picture, "png");
    report(writeFile(path, {.suffix = "png"}, picture.data()));
}

void SweepDialog::report(const QString &error)
{
    if (!error.isEmpty())
        m_ui->banner->showMessage(BannerWidget::Severity::Error, error);
}

SweepDialog::~SweepDialog()
{
    m_running.cancel();
}

bool SweepDialog::isFor(const RunSetup &setup) const
{
    const auto values = settingValues(setup.settings);
    const auto text = [](const RunSetup &any) { return formatScenario(*any.scenario, {}); };
    return (setup.scenario == m_setup.scenario || text(setup) == text(m_setup))
           && (values == settingValues(m_setup.settings) || values == settingValues(m_chosen));
}

void SweepDialog::run()
{
    Sweep sweep{m_setup.scenario, m_ui->firstSeedBox->value(), m_ui->lastSeedBox->value()};
    sweep.settings = m_setup.settings;
    for (const auto &[key, values] : {std::pair(m_ui->firstKeyBox, m_ui->firstValuesEdit),
                                      {m_ui->secondKeyBox, m_ui->secondValuesEdit}}) {
        const int listed = key->findText(key->currentText());
        const QString name =
            listed < 0 ? key->currentText().trimmed() : key->itemData(listed).toString();
        if (!name.isEmpty() && m_ui->varyPage->isVisible()) {
            sweep.variations.append(
                Variation::parse(name + u'=' + values->text()).value_or(Variation{name}));
        }
    }
    if (!m_ui->varyPage->isVisible())
        sweep.compared = m_ui->namedTable->namedSettings();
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
    m_ui->banner->showProgress(tr("Running every seed…"), m_running);
    whenDone(future, this, [this, sweep](const Ending &ending) {
        if (ending.error.isEmpty())
            showResults(sweep, ending.results);
        else
            report(ScenarioWording::withLabels(ending.error, ScenarioWording::settings()));
    });
}

void SweepDialog::plot()
{
    QList<Rate> rates;
    for (const SweepResult &result : std::as_const(m_results))
        rates.append(result.shareOf(result.*plottedCounts[size_t(m_ui->plotBox->currentIndex())]));
    QList<Variation> dimensions = m_shown.dimensions();
    for (Variation &dimension : dimensions)
        dimension.key = ScenarioWording::setting(dimension.key).label;
    m_ui->plot->setRates(m_ui->plotBox->currentText(), dimensions, rates);
}

void SweepDialog::showInherited()
{
    constexpr qsizetype most = 4;
    QStringList lines;
    for (const NamedSettings &named : m_shown.compared.mid(0, most)) {
        lines.append(tr("“%1” inherits: %2")
                         .arg(shortened(named.name, 60),
                              ScenarioWording::settingValues(m_shown.inheritedBy(named))));
    }
    m_ui->inheritedLabel->setText(lines.join(u'\n'));
    m_ui->inheritedLabel->setVisible(!lines.isEmpty());
}

void SweepDialog::showResults(const Sweep &sweep, const QList<SweepResult> &results)
{
    m_shown = sweep;
    m_results = results;
    plot();
    showInherited();
    m_ui->exportButton->setEnabled(true);

    QStringList titles;
    for (const Variation &variation : sweep.variations)
        titles.append(ScenarioWording::setting(variation.key).label);
    if (!sweep.compared.isEmpty())
        titles += {tr("Settings"), tr("Against the first")};
    const auto firstCountColumn = int(titles.size());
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
    // This also shows the columns that were hidden for the last results.
    table->setColumnCount(0);
    table->setColumnCount(int(titles.size()));
    table->setRowCount(int(results.size()));
    table->setHorizontalHeaderLabels(titles);
    for (int row = 0; row < results.size(); ++row)
        fillRow(row);

    // Succeeded and failed tasks always have a column. The other counts have one only if needed.
    for (size_t count = 2; count < plottedCounts.size(); ++count) {
        const auto hasAny = [count](const SweepResult &result) {
            return (result.*plottedCounts[count]).total > 0;
        };
        table->setColumnHidden(firstCountColumn + int(count),
                               std::ranges::none_of(results, hasAny));
    }
    table->setColumnHidden(table->columnCount() - 1,
                           std::ranges::none_of(results, &SweepResult::runsFailed));
    table->resizeColumnsToContents();
}

void SweepDialog::fillRow(int row)
{
    const SweepResult &result = m_results.at(row);
    int column = 0;
    const auto addCell = [&](const QString &text) {
        auto *item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignCenter);
        m_ui->table->setItem(row, column++, item);
        return item;
    };

    for (const QString &value : result.values)
        addCell(value);
    if (!m_shown.compared.isEmpty())
        addCell(result.difference ? result.difference->toString() : u"-"_s);
    addCell(result.taskSuccessRate().toString());
    addCell(result.taskFailureRate().percentText());
    addCell(result.shareOf(result.tasksDropped).percentText());
    addCell(result.shareOf(result.tasksCancelled).percentText());
    addCell(result.shareOf(result.tasksUnfinished).percentText());
    addCell(QString::number(result.attemptsPerTask(), 'f', 2));
    for (const int percent : {50, 95}) {
        const auto time = result.taskTimes.percentile(percent);
        addCell(time ? Wording::duration(*time) : u"-"_s);
    }
    addCell(result.verdict() == Verdict::NothingExpected ? tr("nothing expected")
                                                         : result.runFailureRate().toString());

    QFont linkFont = font();
    linkFont.setUnderline(true);
    for (const std::optional<qint64> seed : seedsOf(result)) {
        QTableWidgetItem *item = addCell(seed ? tr("seed %1").arg(*seed) : u"-"_s);
        if (seed) {
            item->setFont(linkFont);
            item->setForeground(palette().link());
        }
    }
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
