#pragma once

#include "decoder.h"
#include "location.h"
#include "relay/relay.h"

#include <memory>

namespace cue::streams {

/// One opening of a source: a decoder and, unless it reads a file, the relay that it talks to.
class Opening
{
public:
    Opening(const Location &location, std::unique_ptr<Decoder> decoder);
    ~Opening();
    Q_DISABLE_COPY_MOVE(Opening)

    Fault open(bool overUdp);
    Decoder &decoder() const { return *m_decoder; }
    Relay::Observations observations() const;

private:
    const Location &m_location;
    std::shared_ptr<Relay> m_relay;
    std::unique_ptr<Decoder> m_decoder;
};

} // namespace cue::streams
