#pragma once

#include <QByteArrayList>
#include <QHash>

namespace cue::streams {

/// Answers one server's Basic and Digest challenges (RFC 7617 and RFC 7616) with one login.
class Authenticator
{
public:
    Authenticator(QByteArray user, QByteArray password);

    /// Takes the best of the challenges in the WWW-Authenticate \a headers of one response. Returns
    /// false if it can answer none of them.
    bool choose(const QByteArrayList &headers);
    /// Whether the chosen challenge says that only the nonce was wrong.
    bool isStale() const;
    /// The value of the Authorization header. Empty until a challenge has been chosen.
    QByteArray authorization(const QByteArray &method, const QByteArray &target);

private:
    struct Challenge
    {
        QByteArray scheme; // In lower case, as the names of the parameters are.
        QHash<QByteArray, QByteArray> parameters;

        bool offersAuthQuality() const;
        int rank() const;
    };

    static QList<Challenge> parse(const QByteArray &header);
    QByteArray digest(const QByteArray &method, const QByteArray &target);

    QByteArray m_user;
    QByteArray m_password;
    Challenge m_challenge;
    quint32 m_nonceCount = 0;
};

} // namespace cue::streams
