#pragma once

#include "../fault.h"
#include "../timing.h"
#include "serverurl.h"

#include <QHash>
#include <QNetworkCookieJar>

#include <functional>
#include <memory>
#include <mutex>

class QEventLoop;

namespace cue::streams {

/// Stands between FFmpeg and the network each time that a camera is opened.
///
/// FFmpeg cannot pin a certificate, verifies none for RTSP before version 8, obeys proxy variables,
/// and carries a login along a redirect. So it is given no login and no TLS. For each server it
/// gets a port on the loopback interface, where a thread of the relay passes its requests on,
/// encrypts them and logs in. All calls are thread-safe.
class Relay : public std::enable_shared_from_this<Relay>
{
public:
    /// What has passed so far.
    struct Observations
    {
        Fault fault;                   ///< Of the latest request.
        std::optional<Moment> setUpAt; ///< When an RTSP client first asked for a transport.
        bool hasMedia = false;         ///< Packets have come inside an RTSP connection.
        bool isEncrypted = false;
    };

    /// \a queryPassword is the password in the URL's parameters, decoded.
    Relay(ServerUrl camera, QByteArray queryPassword, const QString &certificate);

    /// \name For the player
    ///@{
    /// The local URL that leads to \a url. Empty if it is not allowed, or there is no port for it.
    QByteArray route(const QByteArray &url);
    /// Ends the User-Agent of every request. Other programs on this machine do not know it, so
    /// they cannot use the ports and the login behind them.
    const QByteArray &key() const { return m_key; }
    Observations observations() const;
    /// Drops whatever the servers still send. Call it before FFmpeg closes its connection.
    /// Otherwise a write to that connection would fail, and Qt would discard the unread TEARDOWN.
    void mute();
    /// Lets the threads send what is left, and end. It does not wait for them.
    void stop();
    ///@}

    /// \name For the connections
    ///@{
    /// Whether \a url is on the camera's server, or on the same host with encryption added.
    bool isCamera(const ServerUrl &url) const;
    const QByteArray &queryPassword() const { return m_queryPassword; }
    /// \a isVerified says that the system trusts the certificate for this host.
    bool accepts(const ServerUrl &url, const QByteArray &certificateDigest, bool isVerified) const;
    /// Returns false once redirects have gone on for too long.
    bool countRedirect();
    bool hasRedirected() const;
    void report(const Fault &fault);
    void reportSuccess();
    void reportSetUp();
    void reportMedia();
    void unlessMuted(const std::function<void()> &write);
    void keepCookies(const QUrl &url, const QByteArray &header);
    QByteArray cookiesFor(const QUrl &url) const;
    ///@}

private:
    QByteArray startPort(ServerUrl url);
    void runLoop(QEventLoop &loop);

    const ServerUrl m_camera;
    const QByteArray m_queryPassword;
    const QByteArray m_acceptedDigest;
    const QByteArray m_key;
    mutable std::mutex m_mutex;
    QHash<QByteArray, QByteArray> m_localOrigins; // By the server's origin, in lower case.
    QList<QEventLoop *> m_loops;
    QNetworkCookieJar m_cookies;
    Observations m_observations;
    int m_redirects = 0;
    bool m_isStopped = false;
    std::recursive_mutex m_writeMutex; // A write that fails emits signals, which may write again.
    bool m_isMuted = false;
};

} // namespace cue::streams
