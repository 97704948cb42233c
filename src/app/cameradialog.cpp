#include "cameradialog.h"

#include "cameraedits.h"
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
    m_ui->groupEdit->setText(m_request.group.value_or(QString()));
    m_ui->nameLayout->setRowVisible(m_ui->groupEdit, m_request.group.has_value());
    m_ui->urlEdit->setText(source.url);
    m_ui->variableEdit->setText(source.passwordVariable);
    m_ui->certificateEdit->setText(source.certificate);
    m_secrets = source.secrets;
    hideSecrets();
    if (!source.password.isEmpty() || !source.passwordVariable.isEmpty())
        m_ui->passwordEdit->setText(source.password);

    connect(m_ui->buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QLineEdit *edit : {m_ui->nameEdit, m_ui->urlEdit})
        connect(edit, &QLineEdit::editingFinished, this, &CameraDialog::hideSecrets);
    for (const QLineEdit *edit : {m_ui->nameEdit, m_ui->urlEdit, m_ui->passwordEdit,
                                  m_ui->variableEdit, m_ui->certificateEdit})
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

QString CameraDialog::group() const
{
    return m_ui->groupEdit->text().trimmed();
}

CameraSource CameraDialog::source() const
{
    CameraSource source = m_request.source;
    source.url = m_ui->urlEdit->text().trimmed();
    source.passwordVariable = m_ui->variableEdit->text().trimmed();
    source.password = m_ui->passwordEdit->text();
    source.certificate = m_ui->certificateEdit->text().trimmed();
    source.secrets = m_secrets;
    return source;
}

void CameraDialog::hideSecrets()
{
    const QString url = source().url;
    const CameraSource apart = withSecretsApart({url}, name());
    // Variables are named after the camera, so they must wait for its name. A URL that would be
    // hidden as a whole stays in sight, because it may have a mistake that must be corrected.
    if (apart.url == url || apart.url.startsWith(u'$')
        || (name().isEmpty() && !apart.secrets.isEmpty()))
        return;
    m_secrets.insert(apart.secrets);
    if (!apart.password.isEmpty())
        m_ui->passwordEdit->setText(apart.password);
    m_ui->urlEdit->setText(apart.url);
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
    if (m_request.takenNames.contains(name())
        && (given.url.isEmpty() || !m_request.startsNewRun || !m_request.name.isEmpty()))
        return tr("There is a camera of that name already.");
    if (given.url.isEmpty())
        return m_request.needsSource ? tr("Give a URL or a file.") : QString();
    if (QString problem = urlProblem(given.url); !problem.isEmpty())
        return problem;
    if (!given.certificate.isEmpty() && !certificateProblem(given.certificate).isEmpty())
        return certificateProblem(given.certificate);
    if (!given.passwordVariable.isEmpty()
        && !passwordVariableProblem(given.passwordVariable).isEmpty())
        return passwordVariableProblem(given.passwordVariable);
    return whyUnplayable(given);
}

void CameraDialog::validate()
{
    QString note = problem();
    m_ui->buttonBox->button(QDialogButtonBox::Ok)->setEnabled(note.isEmpty());
    if (note.isEmpty() && m_request.startsNewRun
        && (m_request.name.isEmpty() || source() != m_request.source)) {
        note = source().url.isEmpty() ? tr("Without a URL or a file, the camera is simulated.")
                                      : tr("This starts a new run with real streams.");
    }
    m_ui->noteLabel->setText(note);
}

} // namespace cue
