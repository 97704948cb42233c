#include "relay.h"

#include "../workers.h"
#include "relayport.h"

#include <QEventLoop>
#include <QNetworkCookie>
#include <QUuid>

#include <future>

namespace cue::streams {
namespace {

constexpr int mostServers = 32;
constexpr int mostRedirects = 8;

} // namespace

Relay::Relay(ServerUrl camera, QByteArray queryPassword, const QString &certificate)
    : m_camera(std::move(camera)), m_queryPassword(std::move(queryPassword)),
      m_acceptedDigest(QByteArray::fromHex(certificate.section(u':', 1).toLatin1())),
      m_key(QUuid::createUuid().toByteArray(QUuid::Id128))
{}

QByteArray Relay::route(const QByteArray &url)
{
    const std::optional<ServerUrl> parsed = ServerUrl::parse(url);
    if (!parsed || parsed->isRtsp() != m_camera.isRtsp())
        return {};
    const QByteArray origin = parsed->origin().toLower();
    const std::scoped_lock lock(m_mutex);
    if (m_localOrigins.values().contains(origin))
        return url;
    if (!m_localOrigins.contains(origin) && m_localOrigins.size() < mostServers)
        m_localOrigins.insert(origin, startPort(*parsed));
    m_observations.isEncrypted |= parsed->isEncrypted();
    const QByteArray local = m_localOrigins.value(origin);
    return local.isEmpty() ? local : QByteArray(local + parsed->path);
}

QByteArray Relay::startPort(ServerUrl url)
{
    if (isCamera(url) && !url.password) {
        url.user = m_camera.user;
        url.password = m_camera.password;
    }
    const auto localOrigin = std::make_shared<std::promise<QByteArray>>();
    std::future<QByteArray> result = localOrigin->get_future();
    const auto serve = [relay = shared_from_this(), url, localOrigin] {
        QEventLoop loop;
        RelayPort port(*relay, url);
        localOrigin->set_value(port.localOrigin());
        port.lookUpServer();
        relay->runLoop(loop);
    };
    // When the application ends, the player stops the relay, after it has sent TEARDOWN.
    return startWorker(serve, [] {}) ? result.get() : QByteArray();
}

void Relay::runLoop(QEventLoop &loop)
{
    std::unique_lock lock(m_mutex);
    if (m_isStopped)
        return;
    m_loops.append(&loop);
    lock.unlock();
    loop.exec();
    lock.lock();
    m_loops.removeOne(&loop);
}

Relay::Observations Relay::observations() const
{
    const std::scoped_lock lock(m_mutex);
    return m_observations;
}

void Relay::mute()
{
    const std::scoped_lock lock(m_writeMutex);
    m_isMuted = true;
}

void Relay::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_isStopped = true;
    for (QEventLoop *loop : std::as_const(m_loops))
        QMetaObject::invokeMethod(loop, "quit", Qt::QueuedConnection);
}

bool Relay::isCamera(const ServerUrl &url) const
{
    if (url.hostName() != m_camera.hostName())
        return false;
    return url.scheme == m_camera.scheme ? url.port == m_camera.port : url.isEncrypted();
}

bool Relay::accepts(const ServerUrl &url, const QByteArray &certificateDigest,
                    bool isVerified) const
{
    if (m_acceptedDigest.isEmpty())
        return isVerified;
    return certificateDigest == m_acceptedDigest || (isVerified && !isCamera(url));
}

bool Relay::countRedirect()
{
    const std::scoped_lock lock(m_mutex);
    return ++m_redirects <= mostRedirects;
}

bool Relay::hasRedirected() const
{
    const std::scoped_lock lock(m_mutex);
    return m_redirects > 0;
}

// FFmpeg goes on to a playlist's next segment, which must not hide a cause that a person can mend.
void Relay::report(const Fault &fault)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_observations.fault.needsPerson())
        m_observations.fault = fault;
}

void Relay::reportSuccess()
{
    report({});
    const std::scoped_lock lock(m_mutex);
    // An RTSP server may answer OPTIONS, and then redirect again.
    if (!m_camera.isRtsp())
        m_redirects = 0;
}

void Relay::reportSetUp()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_observations.setUpAt)
        m_observations.setUpAt = std::chrono::steady_clock::now();
}

void Relay::reportMedia()
{
    const std::scoped_lock lock(m_mutex);
    m_observations.hasMedia = true;
}

void Relay::unlessMuted(const std::function<void()> &write)
{
    const std::scoped_lock lock(m_writeMutex);
    if (!m_isMuted)
        write();
}

void Relay::keepCookies(const QUrl &url, const QByteArray &header)
{
    const std::scoped_lock lock(m_mutex);
    m_cookies.setCookiesFromUrl(QNetworkCookie::parseCookies(header), url);
}

QByteArray Relay::cookiesFor(const QUrl &url) const
{
    const std::scoped_lock lock(m_mutex);
    QByteArrayList pairs;
    for (const QNetworkCookie &cookie : m_cookies.cookiesForUrl(url))
        pairs.append(cookie.toRawForm(QNetworkCookie::NameAndValueOnly));
    return pairs.join("; ");
}

} // namespace cue::streams
