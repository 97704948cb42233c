#include "location.h"

#include <QUrl>

namespace cue::streams {
namespace {

// FFmpeg's RTSP client silently cuts longer credentials, which would cost a bad login.
constexpr qsizetype longestRtspLogin = 127;

} // namespace

Location Location::of(const CameraSource &source, const QDir &base)
{
    if (const QString problem = urlProblem(source.url); !problem.isEmpty())
        return {.problem = problem};
    const SourceKind kind = sourceKind(source.url);
    if (kind == SourceKind::File) {
        const QUrl url(source.url);
        return {kind, base.absoluteFilePath(url.isLocalFile() ? url.toLocalFile() : source.url)};
    }

    QString password = source.password;
    if (const QString &name = source.passwordVariable; password.isEmpty() && !name.isEmpty()) {
        if (const QString problem = passwordVariableProblem(name); !problem.isEmpty())
            return {.problem = problem};
        password = qEnvironmentVariable(name.toLatin1().constData());
        if (password.isEmpty())
            return {.problem = tr("no password: the variable %1 is not set").arg(name)};
    }

    const QString url = withPassword(source.url, password);
    const QString sent = passwordIn(url);
    if (sent.isEmpty() && !password.isEmpty())
        return {.problem = tr("a password needs a user name in the URL, as in rtsp://user@host/")};
    const QString authority = url.section(u'/', 2, 2).section(u'?', 0, 0);
    if (kind == SourceKind::Rtsp && authority.lastIndexOf(u'@') > longestRtspLogin)
        return {.problem = tr("the user name and password are too long for FFmpeg")};
    // Without a password nothing is shared: one path may be open to all, and the next not.
    return {kind, url, sent.isEmpty() ? url : authority + u'/' + sent};
}

} // namespace cue::streams
