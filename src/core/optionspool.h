#pragma once

#include <cuewatch/taskoptions.h>

#include <QHash>

namespace cue {

/// Lets like tasks share one TaskOptions, which is larger than all the rest of a task.
class OptionsPool
{
public:
    using Shared = std::shared_ptr<const TaskOptions>;

    const Shared &share(const TaskOptions &options)
    {
        if (*m_last && **m_last == options)
            return *m_last;
        // Options with a predicate are not kept, because it may hold the user's objects alive. Nor
        // are those with a name, which seldom comes twice.
        const bool isWorthKeeping =
            options.retry.refuseIf == RefusalTest() && options.name.isEmpty();
        m_last = isWorthKeeping && *m_last ? &placeOf(options) : &m_unkept;
        if (!*m_last || **m_last != options)
            *m_last = std::make_shared<const TaskOptions>(options);
        return *m_last;
    }

    /// Lets go of all that could keep a user's objects alive.
    void release() { m_unkept.reset(); }

private:
    Shared &placeOf(const TaskOptions &options)
    {
        constexpr qsizetype mostKept = 1024;
        if (m_kept.size() == mostKept)
            m_kept.clear();
        return m_kept[options.hash()];
    }

    QHash<size_t, Shared> m_kept;
    Shared m_unkept;
    Shared *m_last = &m_unkept;
};

} // namespace cue
