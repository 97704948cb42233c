#include "sourcereader.h"

namespace cue::streams {

SourceReader::SourceReader(const Location &location, std::unique_ptr<Decoder> decoder)
    : m_location(location), m_decoder(std::move(decoder))
{
    if (location.server)
        m_relay =
            std::make_shared<Relay>(*location.server, location.queryPassword, location.certificate);
}

SourceReader::~SourceReader()
{
    if (!m_relay)
        return;
    m_relay->mute();
    m_decoder.reset();
    m_relay->stop();
}

Fault SourceReader::open(bool overUdp)
{
    if (!m_relay)
        return m_decoder->open({m_location.url, m_location.kind});
    const auto route = [relay = m_relay](const QByteArray &url) { return relay->route(url); };
    const QString url = QString::fromUtf8(route(m_location.url.toUtf8()));
    if (url.isEmpty())
        return {Fault::NoLocalPort};
    const Fault fault = m_decoder->open({url, m_location.kind, overUdp, m_relay->key(), route});
    // The relay knows the cause, where FFmpeg sees only a connection that ends.
    const Fault cause = observations().fault;
    return fault && cause ? cause : fault;
}

Relay::Observations SourceReader::observations() const
{
    return m_relay ? m_relay->observations() : Relay::Observations();
}

} // namespace cue::streams
