#pragma once

#include <cuewatch/camerasecrets.h>

#include <QDialog>

#include <memory>
#include <optional>

namespace cue {

namespace Ui {
class CameraDialog;
}

/// Adds or edits a camera. Secrets are not left in sight in its URL.
class CameraDialog : public QDialog
{
    Q_OBJECT

public:
    struct Request
    {
        QString name; ///< Empty, to add a camera.
        CameraSource source;
        QStringList takenNames;
        bool needsSource = false;     ///< It must have a URL or a file.
        bool startsNewRun = false;    ///< Giving it a URL or a file starts a new run.
        std::optional<QString> group; ///< Without it, the dialog has no such field.
    };

    CameraDialog(Request request, QWidget *parent);
    ~CameraDialog() override;

    QString name() const;
    QString group() const;
    CameraSource source() const;

private:
    void hideSecrets();
    void makeHikvisionUrl();
    QString problem() const;
    void validate();

    std::unique_ptr<Ui::CameraDialog> m_ui;
    Request m_request;
    QMap<QString, QString> m_secrets;
};

} // namespace cue
