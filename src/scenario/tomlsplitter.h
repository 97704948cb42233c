#pragma once

#include "inputerror.h"

#include <string>
#include <string_view>
#include <vector>

namespace cue::format {

/// Some steps of a file, which can be parsed by themselves.
struct Piece
{
    std::string_view text;
    Position start;
    bool inArray = false; ///< They are entries of `step = [...]`, not `[[step]]` tables.
};

/// A file whose steps are parsed a few at a time. Given a whole file, toml++ needs 15 to 20 times
/// its size in memory, and takes quadratic time over dotted keys such as `expect.state`.
struct SplitToml
{
    std::string rest; ///< The file with blanks for the pieces, so that positions stay right.
    std::vector<Piece> pieces;
};

/// Throws an InputError if \a text is past a limit. That must be known before toml++ sees the text,
/// because a deep key overflows its stack. The syntax is left for toml++ to judge.
/// Without \a cut, all of the text is the rest.
SplitToml splitToml(std::string_view text, bool cut);

} // namespace cue::format
