#pragma once

#include <cuewatch/camerasecrets.h>

#include <QObject>

class QAction;
class QBoxLayout;
class QMenu;

namespace cue {

class BannerWidget;
class Workspace;

/// Asks in a banner for what a camera lacks: a password, another secret, or trust in its
/// certificate. Once a camera has been changed, its failed play is tried again.
class CameraNeedsController : public QObject
{
    Q_OBJECT

public:
    CameraNeedsController(Workspace &workspace, QWidget &window);

    /// Its actions show in \a menu only while there is a question.
    void addTo(QMenu &menu) const;
    void addBannerTo(QBoxLayout &layout) const;

Q_SIGNALS:
    /// The camera's URL has no user's name, so a password alone would not do.
    void editWanted(const QString &camera);

private:
    struct Question
    {
        QString camera;
        CameraSource source; ///< As it was when it failed.
        CameraNeed need;
    };

    void followRun();
    void add(const QString &camera, const CameraNeed &need);
    QStringList camerasWithSameNeed(const Question &question) const;
    void showFirst();
    void answerFirst();
    void askForSecret(const Question &question, const QStringList &cameras);
    void retryChangedCameras();

    Workspace &m_workspace;
    QWidget &m_window;
    BannerWidget *m_banner;
    QAction *m_answerAction;
    QAction *m_skipAction;
    QList<Question> m_questions;
};

} // namespace cue
