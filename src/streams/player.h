#pragma once

#include "account.h"
#include "location.h"
#include "mailbox.h"
#include "transportchoice.h"

#include <atomic>
#include <memory>

namespace cue::streams {

/// What the plays of one camera have learned. It is kept, because a play with a short time-out may
/// end before it has found the right transport or frame gap.
struct LearnedSettings
{
    std::atomic<TransportChoice> transport = TransportChoice::TcpOnTrial;
    std::atomic<Duration> frameGap = Duration::zero();
};

struct PlayRequest
{
    Location location;
    std::shared_ptr<Account> account; ///< Null for a file.
    Account::Login login;
    std::shared_ptr<LearnedSettings> learned;
    QStringList decoderDirectories;
    Duration openTimeout{0};
    Duration stallTimeout{0}; ///< Zero for none.
};

/// Plays one source into \a mailbox on a new thread, until that is closed or gets a fault.
void startPlayer(const PlayRequest &request, const std::shared_ptr<Mailbox> &mailbox);

} // namespace cue::streams
