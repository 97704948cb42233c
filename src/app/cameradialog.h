#pragma once

#include <cuewatch/camerasource.h>

#include <QDialog>

#include <memory>

namespace cue {

namespace Ui {
class CameraDialog;
}

/// Adds or edits a camera. A password is never left in sight in its URL.
class CameraDialog : public QDialog
{
    Q_OBJECT

public:
    /// An empty \a name adds a camera. With \a needsSource, it must have a URL or a file.
    CameraDialog(const QString &name, const CameraSource &source, bool needsSource,
                 QWidget *parent);
    ~CameraDialog() override;

    QString name() const;
    CameraSource source() const;

private:
    void hidePassword();
    void makeHikvisionUrl();
    QString problem() const;
    void validate();

    std::unique_ptr<Ui::CameraDialog> m_ui;
    bool m_needsSource;
};

} // namespace cue
