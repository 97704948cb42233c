#pragma once

#include <QObject>
#include <QThreadPool>

#include <map>
#include <memory>
#include <optional>

namespace cue::standin {

/// The RSA keys that pages encrypt with: one for each length, made on another thread when it is
/// first asked for, and kept in memory only.
class KeyRing : public QObject
{
    Q_OBJECT

public:
    KeyRing();
    ~KeyRing() override;

    /// Base64 of the public key as SPKI DER. If it is empty, keyMade() follows.
    QString publicKey(int bits);
    /// Undoes PKCS #1 v1.5 encryption with any of the keys.
    std::optional<QString> decrypt(const QString &base64) const;

Q_SIGNALS:
    /// \a publicKey is empty if the key could not be made.
    void keyMade(int bits, const QString &publicKey);

private:
    class Key;

    std::map<int, std::shared_ptr<const Key>> m_keys; ///< Null while a key is being made.
    QThreadPool m_workers;
};

} // namespace cue::standin
