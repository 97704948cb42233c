#pragma once

// Small classes with the mistakes that people make. None uses the queue. Each can be mended.

#include <cuewatch/trial.h>

#include <QHash>
#include <QTimer>

namespace mistakes {

using namespace std::chrono_literals;

struct Subject : QObject
{
    Subject(cue::Trial &trial, bool isMended) : trial(trial), isMended(isMended) {}

    cue::Trial &trial;
    const bool isMended;
};

/// Takes init to be over after half a second.
struct FixedDelay : Subject
{
    void start()
    {
        QFuture<void> init = trial.control().init();
        if (isMended)
            init.then(this, [this] { becomeReady(); });
        else
            QTimer::singleShot(500ms, this, [this] { becomeReady(); });
    }
    void play(const QString &camera)
    {
        waiting = camera;
        if (isReady)
            becomeReady();
    }
    void becomeReady()
    {
        isReady = true;
        if (!waiting.isEmpty())
            trial.control().play(std::exchange(waiting, {}));
    }

    using Subject::Subject;
    QString waiting;
    bool isReady = false;
};

/// Takes a play that has timed out to be dead.
struct IgnoredLateAnswer : Subject
{
    void play(const QString &camera)
    {
        timeout.setSingleShot(true);
        timeout.start(1s);
        trial.control().play(camera).then(this, [this] {
            isPlaying = timeout.isActive() || isMended;
            timeout.stop();
        });
    }

    using Subject::Subject;
    QTimer timeout;
    bool isPlaying = false;
};

/// Means to give each upload two retries.
struct SharedRetryCounter : Subject
{
    void upload(const QString &file)
    {
        ++tries[file];
        trial.call(file, [this, file](bool succeeded) {
            if (succeeded)
                return;
            if (retries[isMended ? file : QString()]++ < 2)
                QTimer::singleShot(200ms, this, [this, file] { upload(file); });
            else
                givenUp.append(file);
        });
    }

    using Subject::Subject;
    QHash<QString, int> retries;
    QHash<QString, int> tries;
    QStringList givenUp;
};

/// Retries a play even if another camera has been asked for since.
struct StaleRetry : Subject
{
    void play(const QString &camera)
    {
        wanted = camera;
        trial.control().play(camera).onFailed(this, [this, camera] {
            QTimer::singleShot(500ms, this, [this, camera] {
                if (camera == wanted || !isMended)
                    play(camera);
            });
        });
    }

    using Subject::Subject;
    QString wanted;
};

/// Closes a window without waiting for its play.
struct OvertakingClose : Subject
{
    void play(const QString &camera) { playing = trial.control().play(camera); }
    void close()
    {
        if (isMended)
            playing.then(this, [this] { trial.control().close(); });
        else
            trial.control().close();
    }

    using Subject::Subject;
    QFuture<void> playing;
};

/// Runs two downloads at a time, and frees a slot only on success.
struct LeakedSlot : Subject
{
    void download(const QString &file)
    {
        waiting.append(file);
        startNext();
    }
    void startNext()
    {
        if (running == 2 || waiting.isEmpty())
            return;
        ++running;
        trial.call(waiting.takeFirst(), QByteArray("data"))
            .then(this, [this](const QByteArray &) { freeSlot(); })
            .onFailed(this, [this] {
                if (isMended)
                    freeSlot();
            });
    }
    void freeSlot()
    {
        --running;
        startNext();
    }

    using Subject::Subject;
    QStringList waiting;
    int running = 0;
};

/// Labels the window as soon as the play has answered, whatever the answer is.
struct FailedPlayShown : Subject
{
    void play(const QString &camera)
    {
        trial.control().play(camera).then(this, [this, camera](const QFuture<void> &answer) {
            if (!answer.isCanceled() || !isMended)
                label = camera;
        });
    }

    using Subject::Subject;
    QString label;
};

/// Connects again after a loss, and forgets what the window showed.
struct NothingRedone : Subject
{
    void start()
    {
        connect(&trial.control(), &cue::VideoControl::connectionLost, this, [this] { init(); });
        init();
    }
    void init()
    {
        isReady = false;
        trial.control().init().then(this, [this] {
            isReady = true;
            if (!wanted.isEmpty() && (!wasPlayed || isMended))
                play(wanted);
        });
    }
    void play(const QString &camera)
    {
        wanted = camera;
        wasPlayed = isReady;
        if (isReady)
            trial.control().play(camera);
    }

    using Subject::Subject;
    QString wanted;
    bool isReady = false;
    bool wasPlayed = false;
};

} // namespace mistakes
