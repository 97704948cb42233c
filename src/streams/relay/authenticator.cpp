#include "authenticator.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace cue::streams {

Authenticator::Authenticator(QByteArray user, QByteArray password)
    : m_user(std::move(user)), m_password(std::move(password))
{}

// One header may hold several challenges: a word that has no value starts the next.
QList<Authenticator::Challenge> Authenticator::parse(const QByteArray &header)
{
    static const QRegularExpression item(
        uR"re(([\w-]+)(\s*=\s*(?:"((?:[^"\\]|\\.)*+)"|([^\s,]*)))?)re"_s);
    static const QRegularExpression escaped(uR"(\\(.))"_s);
    QList<Challenge> challenges;
    for (const auto &match : item.globalMatch(QString::fromLatin1(header))) {
        const QByteArray name = match.captured(1).toLatin1().toLower();
        const QString value = match.captured(3).replace(escaped, uR"(\1)"_s) + match.captured(4);
        if (!match.hasCaptured(2))
            challenges.append({name});
        else if (!challenges.isEmpty())
            challenges.last().parameters.insert(name, value.toLatin1());
    }
    return challenges;
}

bool Authenticator::Challenge::offersAuthQuality() const
{
    return parameters.value("qop").replace(' ', ',').split(',').contains("auth");
}

// Zero if it cannot be answered. MD5 comes first because a camera that offers both has been tested
// with the players that know nothing else.
int Authenticator::Challenge::rank() const
{
    if (scheme != "digest")
        return scheme == "basic" ? 1 : 0;
    const QByteArray algorithm = parameters.value("algorithm").toUpper().replace("-SESS", "");
    if (algorithm.isEmpty() || algorithm == "MD5")
        return 3;
    return algorithm == "SHA-256" ? 2 : 0;
}

bool Authenticator::choose(const QByteArrayList &headers)
{
    Challenge best;
    for (const QByteArray &header : headers) {
        for (const Challenge &challenge : parse(header)) {
            if (challenge.rank() >= best.rank())
                best = challenge;
        }
    }
    if (best.rank() == 0)
        return false;
    if (best.parameters.value("nonce") != m_challenge.parameters.value("nonce"))
        m_nonceCount = 0;
    m_challenge = best;
    return true;
}

bool Authenticator::isStale() const
{
    return m_challenge.parameters.value("stale").toLower() == "true";
}

QByteArray Authenticator::authorization(const QByteArray &method, const QByteArray &target)
{
    if (m_challenge.scheme == "basic")
        return "Basic " + QByteArray(m_user + ':' + m_password).toBase64();
    return m_challenge.scheme == "digest" ? digest(method, target) : QByteArray();
}

QByteArray Authenticator::digest(const QByteArray &method, const QByteArray &target)
{
    const QByteArray realm = m_challenge.parameters.value("realm");
    const QByteArray nonce = m_challenge.parameters.value("nonce");
    const QByteArray opaque = m_challenge.parameters.value("opaque");
    const QByteArray algorithm = m_challenge.parameters.value("algorithm");
    const QByteArray clientNonce = QUuid::createUuid().toRfc4122().right(8).toHex();
    const QByteArray count = QByteArray::number(++m_nonceCount, 16).rightJustified(8, '0');
    const bool hasQuality = m_challenge.offersAuthQuality();
    const bool isSession = algorithm.toLower().endsWith("-sess");
    const auto hash = [isSha = algorithm.toUpper().startsWith("SHA")](const QByteArrayList &parts) {
        const auto function = isSha ? QCryptographicHash::Sha256 : QCryptographicHash::Md5;
        return QCryptographicHash::hash(parts.join(':'), function).toHex();
    };
    const auto field = [](const char *name, QByteArray value) -> QByteArray {
        return name + ("=\"" + value.replace('\\', "\\\\").replace('"', "\\\"") + '"');
    };

    QByteArray secret = hash({m_user, realm, m_password});
    if (isSession)
        secret = hash({secret, nonce, clientNonce});
    const QByteArray request = hash({method, target});
    const QByteArray response = hasQuality
                                    ? hash({secret, nonce, count, clientNonce, "auth", request})
                                    : hash({secret, nonce, request});

    // The order, and the quotes around algorithm and qop, are FFmpeg's, which cameras are tested
    // with.
    QByteArrayList fields{field("username", m_user), field("realm", realm), field("nonce", nonce),
                          field("uri", target), field("response", response)};
    if (!algorithm.isEmpty())
        fields.append(field("algorithm", algorithm));
    if (!opaque.isEmpty())
        fields.append(field("opaque", opaque));
    if (hasQuality)
        fields.append(field("qop", "auth"));
    if (hasQuality || isSession)
        fields.append(field("cnonce", clientNonce));
    if (hasQuality)
        fields.append("nc=" + count);
    return "Digest " + fields.join(", ");
}

} // namespace cue::streams
