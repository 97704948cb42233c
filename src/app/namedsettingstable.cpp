#include "namedsettingstable.h"

#include "monitor/plaintext.h"
#include "scenariowording.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

class PlaceholderDelegate final : public QStyledItemDelegate
{
public:
    PlaceholderDelegate(QStringList byColumn, QObject *parent)
        : QStyledItemDelegate(parent), m_byColumn(std::move(byColumn))
    {}

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setBold(!option->text.isEmpty());
        if (!option->text.isEmpty())
            return;
        option->text = m_byColumn.value(index.column());
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->palette.setColor(QPalette::Text, quietTextColour(option->palette));
    }

private:
    QStringList m_byColumn;
};

} // namespace

NamedSettingsTable::NamedSettingsTable(QWidget *parent)
    : QTableWidget(parent), m_keys(ScenarioWording::settings())
{
    m_keys.removeIf([](const SettingInfo &key) { return !key.name.startsWith("queue."_L1); });
    setAccessibleName(tr("Settings to compare"));
    setToolTip(tr("Each row is compared with the first. An empty cell keeps the value in grey"));
    setEditTriggers(CurrentChanged | SelectedClicked | DoubleClicked | AnyKeyPressed
                    | EditKeyPressed);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    setColumnCount(int(m_keys.size()) + 1);
    setHorizontalHeaderItem(0, new QTableWidgetItem(tr("Name")));
    for (int i = 0; i < m_keys.size(); ++i) {
        setHorizontalHeaderItem(i + 1, new QTableWidgetItem(m_keys[i].label));
        horizontalHeaderItem(i + 1)->setToolTip(plainToolTip(m_keys[i].help));
    }
    connect(this, &QTableWidget::itemChanged, this, &NamedSettingsTable::keepARowFree);
}

QSize NamedSettingsTable::sizeHint() const
{
    return {QTableWidget::sizeHint().width(), 8 * fontMetrics().height()};
}

void NamedSettingsTable::setInherited(const Settings &settings)
{
    KeyValues inherited = settingValues(settings.withDefaults());
    QStringList placeholders{tr("another…")};
    for (const SettingInfo &key : std::as_const(m_keys))
        placeholders.append(ScenarioWording::fieldText(key, inherited[key.name]));
    setItemDelegate(new PlaceholderDelegate(placeholders, this));

    setRowCount(2);
    setItem(0, 0, new QTableWidgetItem(tr("As it is")));
    const QStringList example{tr("3 s, 2 retries, backoff"), u"3000"_s, u"2"_s, u"500"_s};
    for (int column = 0; column < example.size(); ++column)
        setItem(1, column, new QTableWidgetItem(example[column]));
    resizeColumnsToContents();
}

void NamedSettingsTable::copyRows(const NamedSettingsTable &other)
{
    setRowCount(other.rowCount());
    for (int row = 0; row < other.rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(other.textAt(row, column)));
    }
}

QString NamedSettingsTable::textAt(int row, int column) const
{
    return item(row, column) ? item(row, column)->text().trimmed() : QString();
}

void NamedSettingsTable::keepARowFree()
{
    for (int column = 0; column < columnCount(); ++column) {
        if (!textAt(rowCount() - 1, column).isEmpty())
            insertRow(rowCount());
    }
}

QList<NamedSettings> NamedSettingsTable::namedSettings() const
{
    QList<NamedSettings> all;
    for (int row = 0; row < rowCount(); ++row) {
        NamedSettings named{textAt(row, 0)};
        for (int i = 0; i < m_keys.size(); ++i) {
            if (const QString text = textAt(row, i + 1); !text.isEmpty())
                named.values.emplace(m_keys[i].name, ScenarioWording::tomlText(m_keys[i], text));
        }
        if (named.name.isEmpty())
            named.name = ScenarioWording::settingValues(named.values);
        if (!named.name.isEmpty())
            all.append(named);
    }
    return all;
}

} // namespace cue
