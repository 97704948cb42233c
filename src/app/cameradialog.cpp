#include "cameradialog.h"

#include "ui_cameradialog.h"

#include <QFileDialog>
#include <QPushButton>

namespace cue {

CameraDialog::CameraDialog(Request request, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CameraDialog>()), m_request(std::move(request))
{
    const QString &name = m_request.name;
    const CameraSource &source = m_request.source;
    m_ui->setupUi(this);
#ifndef CUEWATCH_HAS_STREAMS
    m_ui->sourceGroup->hide();
    m_ui->hikvisionGroup->hide();
#endif
    m_ui->nameEdit->setText(name);
    m_ui->nameEdit->setReadOnly(!name.isEmpty());
    m_ui->urlEdit->setText(source.url);
    m_ui->variableEdit->setText(source.passwordVariable);
    hidePassword();
    if (!source.password.isEmpty() || !source.passwordVariable.isEmpty())
        m_ui->passwordEdit->setText(source.password);

    connect(m_ui->buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->urlEdit, &QLineEdit::editingFinished, this, &CameraDialog::hidePassword);
    for (const QLineEdit *edit :
         {m_ui->nameEdit, m_ui->urlEdit, m_ui->passwordEdit, m_ui->variableEdit})
        connect(edit, &QLineEdit::textChanged, this, &CameraDialog::validate);
    for (const QLineEdit *edit : {m_ui->hostEdit, m_ui->userEdit})
        connect(edit, &QLineEdit::textChanged, this, &CameraDialog::makeHikvisionUrl);
    for (const QSpinBox *box : {m_ui->portBox, m_ui->channelBox})
        connect(box, &QSpinBox::valueChanged, this, &CameraDialog::makeHikvisionUrl);
    connect(m_ui->streamBox, &QComboBox::currentIndexChanged, this,
            &CameraDialog::makeHikvisionUrl);
    connect(m_ui->browseButton, &QToolButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Video File"));
            !path.isEmpty())
            m_ui->urlEdit->setText(path);
    });
    validate();
}

CameraDialog::~CameraDialog() = default;

QString CameraDialog::name() const
{
    return m_ui->nameEdit->text().trimmed();
}

CameraSource CameraDialog::source() const
{
    return {m_ui->urlEdit->text().trimmed(), m_ui->variableEdit->text().trimmed(),
            m_ui->passwordEdit->text()};
}

void CameraDialog::hidePassword()
{
    const QString url = source().url;
    if (const QString password = passwordIn(url); !password.isEmpty()) {
        m_ui->passwordEdit->setText(password);
        m_ui->urlEdit->setText(withoutPassword(url));
    }
}

void CameraDialog::makeHikvisionUrl()
{
    if (const QString host = m_ui->hostEdit->text().trimmed(); !host.isEmpty()) {
        m_ui->urlEdit->setText(hikvisionUrl(
            host, m_ui->channelBox->value(), HikvisionStream(m_ui->streamBox->currentIndex() + 1),
            m_ui->userEdit->text(), quint16(m_ui->portBox->value())));
    }
}

QString CameraDialog::problem() const
{
    const CameraSource given = source();
    if (name().isEmpty() || name().contains(u"://"))
        return tr("Give the camera a name.");
    if (m_request.takenNames.contains(name()) && (given.url.isEmpty() || !m_request.startsNewRun))
        return tr("There is a camera of that name already.");
    if (given.url.isEmpty())
        return m_request.needsSource ? tr("Give a URL or a file.") : QString();
    if (QString problem = urlProblem(given.url); !problem.isEmpty())
        return problem;
    if (!given.password.isEmpty() && passwordIn(withPassword(given.url, given.password)).isEmpty())
        return tr("A password needs a user in the URL, as in rtsp://user@host/path.");
    return given.passwordVariable.isEmpty() ? QString()
                                            : passwordVariableProblem(given.passwordVariable);
}

void CameraDialog::validate()
{
    QString note = problem();
    m_ui->buttonBox->button(QDialogButtonBox::Ok)->setEnabled(note.isEmpty());
    if (note.isEmpty() && m_request.startsNewRun) {
        note = source().url.isEmpty() ? tr("Without a URL or a file, the camera is simulated.")
                                      : tr("This starts a new run with real streams.");
    }
    m_ui->noteLabel->setText(note);
}

} // namespace cue
