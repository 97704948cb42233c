#pragma once

#include <QCollator>

namespace cue {

/// Sorts names as people do: without regard to case, and "Cam 2" before "Cam 10".
inline QCollator nameCollator()
{
    // The C locale sorts by code, and English gives Chinese no order that a reader could follow.
    // Chinese sorts Latin letters as English does, so it serves for both.
    const QLocale locale;
    const bool usesChinese =
        locale.language() == QLocale::C || locale.language() == QLocale::English;
    QCollator collator(usesChinese ? QLocale(QLocale::Chinese, QLocale::China) : locale);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    collator.setNumericMode(true);
    return collator;
}

// A name in the form in which it is compared fastest. On Windows, Qt's sort keys compare in the
// wrong order, so there it is the name itself.
#ifdef Q_OS_WIN
struct CollatedName
{
    int compare(const CollatedName &other) const { return collator.compare(name, other.name); }

    QString name;
    QCollator collator;
};

inline CollatedName collate(const QString &name, const QCollator &collator)
{
    return {name, collator};
}
#else
using CollatedName = QCollatorSortKey;

inline CollatedName collate(const QString &name, const QCollator &collator)
{
    return collator.sortKey(name);
}
#endif

} // namespace cue
