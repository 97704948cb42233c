#pragma once

#include <QTextBrowser>

namespace cue {

/// Shows the pages of the manual, which are built into the program without their pictures.
class ManualWindow : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    QVariant loadResource(int type, const QUrl &name) override;

private:
    void follow(const QUrl &link);
};

} // namespace cue
