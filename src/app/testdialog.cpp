#include "testdialog.h"

#include "scenarioform.h"
#include "scenariowording.h"
#include "workspace.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace cue {

TestDialog::TestDialog(Workspace &workspace, const QString &title, QWidget *parent)
    : QDialog(parent), m_editor(workspace.editor()), m_tabs(new QTabWidget), m_problem(new QLabel)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(56 * fontMetrics().horizontalAdvance(u'0'));
    m_tabs->setTabBarAutoHide(true);
    m_problem->setObjectName(u"dialogProblem"_s);
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QFormLayout(this);
    layout->addRow(m_tabs);
    layout->addRow(m_problem);
    layout->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QComboBox *TestDialog::addChoice(const char *name, const QString &label, const QString &tip)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    static_cast<QFormLayout *>(layout())->insertRow(0, label, box);
    setTabOrder(box, m_tabs);
    box->setFocus();
    return box;
}

void TestDialog::setPages(const QList<Page> &pages, const KeyValues &values,
                          const KeyValues &inherits)
{
    qDeleteAll(m_tabs->findChildren<ScenarioForm *>());
    m_keys.clear();
    m_problem->clear();
    for (const Page &page : pages) {
        if (page.keys.isEmpty())
            continue;
        auto *form = new ScenarioForm;
        form->setContentsMargins(8, 8, 8, 8);
        m_tabs->addTab(form, page.title);
        form->setKeys(page.keys);
        form->setValues(values, inherits);
        m_keys += page.keys;
    }
}

KeyValues TestDialog::values() const
{
    KeyValues all;
    for (const ScenarioForm *form : m_tabs->findChildren<ScenarioForm *>())
        all.merge(form->values());
    return all;
}

void TestDialog::accept()
{
    const QString error =
        m_editor.apply(windowTitle(), [this](Scenario &test, RunSetup &) { return change(test); });
    if (error.isEmpty())
        QDialog::accept();
    else
        m_problem->setText(tr("Not changed: %1.").arg(ScenarioWording::withLabels(error, m_keys)));
}

} // namespace cue
