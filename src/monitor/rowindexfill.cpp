#include "rowindex.h"
#include "taskmatcher.h"

#include <algorithm>

namespace cue {
namespace {

constexpr size_t stepsBetweenReports = 1 << 16;

/// A stable radix sort of \a rows by \a keyOf, which makes no pass for digits that all keys share.
template<typename KeyOf>
void sortByKey(std::vector<quint32> &rows, KeyOf keyOf)
{
    constexpr qint64 missing = notYet.count();
    qint64 lowest = missing;
    qint64 highest = std::numeric_limits<qint64>::min();
    qint64 previous = highest;
    bool isRising = true;
    bool isFalling = true;
    for (size_t i = 0; i < rows.size(); ++i) {
        const qint64 key = keyOf(rows[i]);
        isRising &= key >= previous;
        isFalling &= i == 0 || key < previous;
        lowest = std::min(lowest, key);
        highest = key == missing ? highest : std::max(highest, key);
        previous = key;
    }
    if (isFalling)
        std::reverse(rows.begin(), rows.end());
    if (isRising || isFalling)
        return;

    const quint64 range = quint64(highest) - quint64(lowest) + 1;
    const auto offsetOf = [&](quint32 place) {
        const qint64 key = keyOf(place);
        return key == missing ? range : quint64(key) - quint64(lowest);
    };
    // Each item carries 32 bits of its key, so that the passes read memory in order.
    constexpr int digitBits = 11;
    const int keyBits = int(std::bit_width(range));
    std::vector<quint64> items(rows.size());
    std::vector<quint64> sorted(rows.size());
    for (int base = 0; base < keyBits; base += 32) {
        for (size_t i = 0; i < rows.size(); ++i)
            items[i] = offsetOf(rows[i]) >> base << 32 | rows[i];
        for (int shift = 32; shift < 32 + std::min(32, keyBits - base); shift += digitBits) {
            const auto digitOf = [shift](quint64 item) {
                return item >> shift & ((1 << digitBits) - 1);
            };
            std::vector<quint32> starts((1 << digitBits) + 1);
            for (const quint64 item : items)
                ++starts[digitOf(item) + 1];
            std::partial_sum(starts.begin(), starts.end(), starts.begin());
            for (const quint64 item : items)
                sorted[starts[digitOf(item)]++] = item;
            items.swap(sorted);
        }
        std::copy(items.begin(), items.end(), rows.begin());
    }
}

/// For each of \a texts, a number that sorts as it does. Empty if it was cancelled.
std::vector<quint32> rankTexts(const std::vector<QString> &texts, const TaskOrder &order,
                               const ProgressReport &progress)
{
    std::vector<quint32> sorted(texts.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    const auto precedes = [&](quint32 a, quint32 b) {
        return order.compareTexts(texts[a], texts[b]) < 0;
    };
    // Sorting block by block leaves moments at which to report, and to stop.
    const auto at = [&](size_t i) {
        return sorted.begin() + qsizetype(std::min(i, sorted.size()));
    };
    for (size_t start = 0; start < sorted.size(); start += stepsBetweenReports) {
        std::stable_sort(at(start), at(start + stepsBetweenReports), precedes);
        if (progress && !progress(0.4 + 0.4 * double(start) / double(sorted.size())))
            return {};
    }
    for (size_t width = stepsBetweenReports; width < sorted.size(); width *= 2) {
        for (size_t start = 0; start + width < sorted.size(); start += 2 * width)
            std::inplace_merge(at(start), at(start + width), at(start + 2 * width), precedes);
        if (progress && !progress(0.8 + 0.2 * double(width) / double(sorted.size())))
            return {};
    }
    std::vector<quint32> ranks(texts.size());
    for (size_t i = 1; i < sorted.size(); ++i)
        ranks[sorted[i]] = ranks[sorted[i - 1]] + precedes(sorted[i - 1], sorted[i]);
    return ranks;
}

} // namespace

qint64 RowIndex::costOfFilling(const RunRecord &run) const
{
    const qint64 texts = qint64(run.optionsKeyCount()) + run.errorKeyCount();
    return run.size() + 5 * texts * m_filter.terms.size() + 20 * qint64(m_order.textKeyCount(run));
}

void RowIndex::fill(const RunRecord &run, const ProgressReport &progress)
{
    TaskMatcher matcher(m_filter, run, run.size());
    m_rows.reserve(run.size());
    m_ranks.resize(run.placeCount());
    m_texts.resize(m_order.usesText() ? m_ranks.size() : 0);
    std::vector<QString> texts(1);
    KeyMemo<quint32> textIndexes(m_order.textKeyCount(run));
    std::vector<quint32> textAt(m_texts.size());

    size_t done = 0;
    for (const RecordedTask &task : run) {
        if (++done % stepsBetweenReports == 0 && progress
            && !progress(0.4 * double(done) / double(run.size())))
            return;
        if (!matcher.matches(task))
            continue;
        m_rows.push_back(task.place);
        m_ranks[task.place] = {m_order.keyOf(run, task), task.id.number()};
        if (m_order.usesText()) {
            textAt[task.place] = textIndexes.get(m_order.textKeyOf(task), [&] {
                texts.push_back(m_order.textOf(run, task));
                return quint32(texts.size() - 1);
            });
            m_texts[task.place] = texts[textAt[task.place]];
        }
    }

    if (!m_order.usesText()) {
        sortByKey(m_rows, [this](quint32 place) { return m_ranks[place].key; });
    } else if (const auto ranks = rankTexts(texts, m_order, progress); !ranks.empty()) {
        sortByKey(m_rows, [&](quint32 place) {
            return m_ranks[place].key * qint64(ranks.size()) + ranks[textAt[place]];
        });
    }
}

} // namespace cue
