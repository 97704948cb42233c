#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace cue {

class BannerWidget;
class ManualWindow;
class OpenController;

/// Explains the program: the line that a start without a file shows, and the Help menu.
class HelpController : public QObject
{
    Q_OBJECT

public:
    HelpController(OpenController &opener, BannerWidget &banner, QWidget &window);

    void addTo(QMenu &menu);
    /// Says in the banner what the program is for, and offers the ways to begin and the last file.
    void welcome();
    /// Whether that is still on show.
    bool isWelcoming() const;

private:
    void showManual();
    void showGuide();
    void showAbout();

    OpenController &m_opener;
    BannerWidget &m_banner;
    QWidget &m_window;
    QString m_purpose = tr("Cuewatch shows how video calls queue, fail and retry.");
    ManualWindow *m_manual = nullptr;
};

} // namespace cue
