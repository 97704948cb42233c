#pragma once

#include <QStringView>

#include <string_view>

namespace cue {

/// For short texts such as keys, this takes a quarter of the time of qHash().
inline size_t hashOfText(QStringView text)
{
    return std::hash<std::u16string_view>()({text.utf16(), size_t(text.size())});
}

} // namespace cue
