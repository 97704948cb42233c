#include "originpolicy.h"

#include "bounds.h"

#include <QHostAddress>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

constexpr qsizetype longestOrigin = 300;

bool isLoopbackOrigin(const QString &origin)
{
    const QString host = QUrl(origin).host();
    return host == "localhost"_L1 || host.endsWith(".localhost"_L1)
           || QHostAddress(host).isLoopback();
}

} // namespace

QString OriginPolicy::normalised(const QString &text)
{
    // Browsers differ in what they send for a file. A sandboxed frame of any site sends "null" too,
    // so it is not loopback.
    if (text == "null"_L1 || text == "file://"_L1)
        return u"null"_s;
    QUrl url(text, QUrl::StrictMode);
    if (text.size() > longestOrigin || !url.isValid() || url.scheme().isEmpty()
        || url.host().isEmpty() || url.authority().contains(u'@') || url.path().size() > 1
        || url.hasQuery() || url.hasFragment()) {
        return {};
    }
    if ((url.scheme() == "http"_L1 && url.port() == 80)
        || (url.scheme() == "https"_L1 && url.port() == 443)) {
        url.setPort(-1);
    }
    return QString::fromLatin1(url.toEncoded(QUrl::RemovePath));
}

bool OriginPolicy::isLoopbackHost(const QString &header)
{
    return isLoopbackOrigin(normalised("http://"_L1 + header));
}

bool OriginPolicy::allow(const QString &origin)
{
    const QString normal = normalised(origin);
    if (!normal.isEmpty())
        m_allowed.insert(normal);
    return !normal.isEmpty();
}

bool OriginPolicy::allows(const QString &origin) const
{
    return m_allowed.contains(origin) || isLoopbackOrigin(origin);
}

bool OriginPolicy::shouldReport(const QString &origin)
{
    if (m_forgetReported.hasExpired()) {
        m_reported.clear();
        m_forgetReported.setRemainingTime(std::chrono::minutes(1));
    }
    if (origin.isEmpty() || m_reported.contains(origin)
        || m_reported.size() >= bounds::originsReportedPerMinute) {
        return false;
    }
    m_reported.insert(origin);
    return true;
}

} // namespace cue::standin
