#pragma once

#include "decoder.h"
#include "location.h"
#include "relay/relay.h"

#include <memory>

namespace cue::streams {

/// A decoder and, unless it reads a file, the relay that it talks to. It opens its source once.
class SourceReader
{
public:
    SourceReader(const Location &location, std::unique_ptr<Decoder> decoder);
    ~SourceReader();
    Q_DISABLE_COPY_MOVE(SourceReader)

    Fault open(bool overUdp);
    Decoder &decoder() const { return *m_decoder; }
    Relay::Observations observations() const;

private:
    const Location &m_location;
    std::shared_ptr<Relay> m_relay;
    std::unique_ptr<Decoder> m_decoder;
};

} // namespace cue::streams
