#include "rowindex.h"
#include "taskmatcher.h"

#include <algorithm>
#include <span>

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
///
/// It sorts by three letters at a time, and then each group that shares them. That reads a text a
/// few times, where comparing them would read it for each of twenty comparisons.
std::vector<quint32> rankTexts(const std::vector<QString> &texts, bool isDescending,
                               const ProgressReport &progress)
{
    constexpr int letterBits = 17; // Zero stands for the end.
    struct Item
    {
        quint64 letters;
        quint32 text;
    };
    struct Group
    {
        std::span<Item> items;
        qsizetype depth;
    };
    std::vector<Item> items(texts.size());
    for (quint32 text = 0; Item & item : items)
        item.text = text++;

    std::vector<quint32> ranks(texts.size());
    size_t ranked = 0;
    size_t steps = 0;
    for (std::vector<Group> groups{{items, 0}}; !groups.empty();) {
        const auto [group, depth] = groups.back();
        groups.pop_back();
        for (Item &item : group) {
            const QString &text = texts[item.text];
            item.letters = 0;
            for (qsizetype i = depth; i < depth + 3; ++i)
                item.letters =
                    item.letters << letterBits | (i < text.size() ? text[i].unicode() + 1U : 0);
        }
        if (!std::ranges::is_sorted(group, {}, &Item::letters))
            std::ranges::sort(group, {}, &Item::letters);
        for (auto first = group.begin(), last = first; first != group.end(); first = last) {
            while (last != group.end() && last->letters == first->letters)
                ++last;
            if (last - first > 1 && first->letters % (1 << letterBits) != 0) {
                groups.push_back({{first, last}, depth + 3});
                continue;
            }
            const auto rank =
                quint32(isDescending ? &items.back() - &*first : &*first - items.data());
            for (; first != last; ++first, ++ranked)
                ranks[first->text] = rank;
        }
        if ((steps += group.size()) >= stepsBetweenReports) {
            steps = 0;
            if (progress && !progress(0.4 + 0.6 * double(ranked) / double(texts.size())))
                return {};
        }
    }
    return ranks;
}

} // namespace

qint64 RowIndex::costOfFilling(const RunRecord &run) const
{
    const qint64 texts = qint64(run.optionsCount()) + run.textCount();
    return run.size() + 5 * texts * m_filter.terms.size() + 20 * qint64(m_order.textKeyCount(run));
}

void RowIndex::fill(const RunRecord &run, const ProgressReport &progress)
{
    TaskMatcher matcher(m_filter, run, run.size());
    // Room that is not used costs nothing, and spares a frame the move of a million rows.
    m_rows.reserve(run.size() * 5 / 4);
    m_numbers.reserve(size_t(run.placeCount()) * 5 / 4);
    makeRoom(run.placeCount());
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
        setRank(task.place, {m_order.keyOf(run, task), task.id.number()});
        if (m_order.usesText()) {
            textAt[task.place] = textIndexes.get(m_order.textKeyOf(task), [&] {
                texts.push_back(m_order.textOf(run, task));
                return quint32(texts.size() - 1);
            });
            m_texts[task.place] = texts[textAt[task.place]];
        }
    }

    if (!m_order.usesText()) {
        sortByKey(m_rows, [this](quint32 place) { return rankAt(place).key; });
    } else if (const auto ranks = rankTexts(texts, m_order.isDescending, progress);
               !ranks.empty()) {
        sortByKey(m_rows, [&](quint32 place) {
            return rankAt(place).key * qint64(ranks.size()) + ranks[textAt[place]];
        });
    }
}

} // namespace cue
