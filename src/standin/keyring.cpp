#include "keyring.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

namespace cue::standin {

class KeyRing::Key
{
public:
    explicit Key(int bits) : m_key(EVP_RSA_gen(bits), EVP_PKEY_free)
    {
        unsigned char *der = nullptr;
        const int size = m_key ? i2d_PUBKEY(m_key.get(), &der) : 0;
        if (size > 0)
            m_public = QString::fromLatin1(QByteArrayView(der, size).toByteArray().toBase64());
        OPENSSL_free(der);
    }

    const QString &publicKey() const { return m_public; }

    std::optional<QString> decrypt(const QByteArray &cipher) const
    {
        const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(
            EVP_PKEY_CTX_new(m_key.get(), nullptr), EVP_PKEY_CTX_free);
        // From 3.2 on, OpenSSL answers bad padding with random text unless told otherwise. These
        // keys protect no real secret, and the page's author needs to hear of the error.
        unsigned int implicitRejection = 0;
        const OSSL_PARAM parameters[] = {
            OSSL_PARAM_construct_uint("implicit-rejection", &implicitRejection),
            OSSL_PARAM_construct_end()};

        QByteArray plain(EVP_PKEY_get_size(m_key.get()), '\0');
        auto size = size_t(plain.size());
        if (context && EVP_PKEY_decrypt_init_ex(context.get(), parameters) > 0
            && EVP_PKEY_CTX_set_rsa_padding(context.get(), RSA_PKCS1_PADDING) > 0
            && EVP_PKEY_decrypt(context.get(), reinterpret_cast<uchar *>(plain.data()), &size,
                                reinterpret_cast<const uchar *>(cipher.data()), cipher.size())
                   > 0) {
            return QString::fromUtf8(plain.first(qsizetype(size)));
        }
        ERR_clear_error();
        return std::nullopt;
    }

private:
    std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> m_key;
    QString m_public;
};

KeyRing::KeyRing() = default;

KeyRing::~KeyRing()
{
    m_workers.waitForDone();
}

QString KeyRing::publicKey(int bits)
{
    const auto [entry, isNew] = m_keys.try_emplace(bits);
    if (isNew) {
        m_workers.start([this, bits] {
            QMetaObject::invokeMethod(this, [this, bits, key = std::make_shared<const Key>(bits)] {
                if (key->publicKey().isEmpty())
                    m_keys.erase(bits);
                else
                    m_keys[bits] = key;
                Q_EMIT keyMade(bits, key->publicKey());
            });
        });
    }
    return entry->second ? entry->second->publicKey() : QString();
}

std::optional<QString> KeyRing::decrypt(const QString &base64) const
{
    const QByteArray cipher = QByteArray::fromBase64(base64.toLatin1());
    for (const auto &[bits, key] : m_keys) {
        if (std::optional<QString> plain = key ? key->decrypt(cipher) : std::nullopt)
            return plain;
    }
    return std::nullopt;
}

} // namespace cue::standin
