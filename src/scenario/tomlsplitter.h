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

/// A file cut up for toml++, which needs 20 times a file's size in memory, takes quadratic time
/// over dotted keys, and overflows its stack on a deep one.
struct SplitToml
{
    std::string rest; ///< The file without the pieces, line for line.
    std::vector<Piece> pieces;
};

/// Throws an InputError if \a text is past a limit. Syntax is left for toml++ to judge.
/// Without \a cut, all of the text is the rest.
SplitToml splitToml(std::string_view text, bool cut);

} // namespace cue::format
