#include "attachdialog.h"

#include "ui_attachdialog.h"

#include <QFontDatabase>
#include <QPushButton>
#include <QTimer>

namespace cue {

AttachDialog::AttachDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AttachDialog>())
{
    m_ui->setupUi(this);
    m_ui->programList->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->codeLabel->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Attach"));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->programList, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &AttachDialog::showPrograms);
    timer->start(std::chrono::seconds(1));
    showPrograms();
}

AttachDialog::~AttachDialog() = default;

QString AttachDialog::chosen() const
{
    const int row = m_ui->programList->currentIndex().row();
    return row < 0 ? QString() : m_programs[row].id();
}

void AttachDialog::showPrograms()
{
    const auto [programs, error] = Programs::find();
    m_ui->hintLabel->setText(
        error.isEmpty() ? tr(
            "A program of yours appears here once it links Cuewatch::Probe and has these lines:")
                        : error);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!programs.isEmpty());
    if (programs == m_programs)
        return;
    const QString before = chosen();
    m_programs = programs;
    m_ui->programList->clear();
    for (const Program &program : std::as_const(m_programs)) {
        auto *item = new QTreeWidgetItem(m_ui->programList,
                                         {program.name, QString::number(program.pid),
                                          locale().toString(program.since, QLocale::ShortFormat)});
        if (!m_ui->programList->currentItem() || program.id() == before)
            m_ui->programList->setCurrentItem(item);
    }
}

} // namespace cue
