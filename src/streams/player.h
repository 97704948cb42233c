#pragma once

#include "account.h"
#include "location.h"
#include "mailbox.h"

#include <memory>

namespace cue::streams {

struct PlayRequest
{
    Location location;
    std::shared_ptr<Account> account; ///< Null for a file.
    Account::Login login;
    QStringList decoderDirectories;
    Duration openTimeout{0};
    Duration stallTimeout{0};
};

/// Plays one source into \a mailbox on a new thread, until that is closed or gets a fault.
void startPlayer(const PlayRequest &request, const std::shared_ptr<Mailbox> &mailbox);

} // namespace cue::streams
