#include "expectationspanel.h"

#include "icons.h"
#include "monitor/plaintext.h"
#include "scenariorun.h"
#include "ui_expectationspanel.h"

namespace cue {

/// Asks the judge for each row as it is shown, so that a million checks cost nothing.
class ExpectationsPanel::Model final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const ScenarioRun *run)
    {
        beginResetModel();
        m_run = run;
        m_count = countOf(run);
        endResetModel();
    }
    void refresh()
    {
        if (m_count != countOf(m_run))
            reset(m_run);
        else if (m_count > 0)
            Q_EMIT dataChanged(index(0, 0), index(m_count - 1, 1));
    }
    Check check(int row) const
    {
        return row >= 0 && row < m_count ? m_run->judge().check(row) : Check();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_count;
    }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return section == 0 ? ExpectationsPanel::tr("Of") : ExpectationsPanel::tr("Expected");
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? check(index.row()).subject : check(index.row()).expected;
        if (role == Qt::DecorationRole && index.column() == 0)
            return m_icons[size_t(check(index.row()).status)];
        if (role == Qt::AccessibleDescriptionRole)
            return describe(check(index.row()));
        if (role == Qt::ToolTipRole)
            return plainToolTip(check(index.row()).expected + u'\n' + describe(check(index.row())));
        return {};
    }

    static QString describe(const Check &check)
    {
        return check.status == Check::Status::Unmet
                   ? ExpectationsPanel::tr("Not met: %1").arg(check.problem)
               : check.status == Check::Status::Met ? ExpectationsPanel::tr("Met")
                                                    : ExpectationsPanel::tr("Not decided yet");
    }

private:
    // Every run gets a few checks by default. Alone, they are shown only if one has failed.
    static int countOf(const ScenarioRun *run)
    {
        const bool isShown =
            run && (run->judge().hasExpectations() || run->judge().unmetCount() > 0);
        return isShown ? run->judge().checkCount() : 0;
    }

    const ScenarioRun *m_run = nullptr;
    int m_count = 0;
    std::array<QIcon, 3> m_icons{iconOf(Symbol::Queued), iconOf(Symbol::Succeeded),
                                 iconOf(Symbol::Failed)};
};

ExpectationsPanel::ExpectationsPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ExpectationsPanel>()), m_model(new Model(this))
{
    m_ui->setupUi(this);
    m_ui->checkList->setModel(m_model);
    m_ui->checkList->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0')
                                                               * 18);
    m_ui->checkList->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_ui->checkList->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setFocusProxy(m_ui->checkList);
    const auto choose = [this](const QModelIndex &index) {
        showCurrent();
        if (const TaskId task = m_model->check(index.row()).task; task.isValid())
            Q_EMIT taskChosen(task);
    };
    connect(m_ui->checkList->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            choose);
    connect(m_ui->checkList, &QTableView::clicked, this, choose);
}

ExpectationsPanel::~ExpectationsPanel() = default;

void ExpectationsPanel::setRun(ScenarioRun *run)
{
    m_run = run;
    if (run)
        connect(run, &ScenarioRun::progressed, this, &ExpectationsPanel::refresh);
    m_model->reset(run);
    refresh();
}

void ExpectationsPanel::refresh()
{
    m_model->refresh();
    showCurrent();
    showWarnings();
    if (!m_run)
        return showVerdict(Symbol::Queued, tr("A recorded run has no expectations."));
    const Judge &judge = m_run->judge();
    const std::optional<Verdict> verdict = judge.verdict();
    if (verdict == Verdict::Failed)
        showVerdict(Symbol::Failed,
                    tr("Not met: %1 of %2.").arg(judge.unmetCount()).arg(judge.checkCount()));
    else if (verdict == Verdict::Passed)
        showVerdict(Symbol::Succeeded, tr("Every expectation is met."));
    else if (verdict == Verdict::NothingExpected || !judge.hasExpectations())
        showVerdict(Symbol::Information, tr("Nothing is expected, so nothing is tested."));
    else
        showVerdict(Symbol::Queued, tr("None has failed so far."));
}

void ExpectationsPanel::showVerdict(Symbol symbol, const QString &summary)
{
    m_ui->summaryLabel->setText(summary);
    if (std::exchange(m_symbol, symbol) != symbol)
        Q_EMIT verdictChanged(iconOf(symbol));
}

void ExpectationsPanel::showWarnings()
{
    constexpr qsizetype most = 3;
    const QStringList warnings = m_run ? m_run->warnings() : QStringList();
    QStringList lines;
    for (const QString &warning : warnings.mid(0, most))
        lines.append(tr("Warning: %1").arg(shortened(warning, 200)));
    if (warnings.size() > most)
        lines.append(tr("More warnings: %1. To list them: cuewatch-cli run --json")
                         .arg(warnings.size() - most));
    m_ui->warningsLabel->setText(lines.join(u'\n'));
    m_ui->warningsLabel->setVisible(!lines.isEmpty());
}

void ExpectationsPanel::showCurrent()
{
    const Check check = m_model->check(std::max(m_ui->checkList->currentIndex().row(), 0));
    m_ui->problemLabel->setVisible(check.status == Check::Status::Unmet);
    m_ui->problemLabel->setText(Model::describe(check));
}

} // namespace cue
