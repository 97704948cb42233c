#include "searcher.h"

#include "scenario/workerthreads.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <span>

namespace cue {

// Calls visit(deviation) for each child of a run that has at most maxFaults, until it returns
// false.
static void forEachChild(const Chooser &run, int maxFaults, const auto &visit)
{
    const int first = run.plan().empty() ? 0 : run.plan().back().position + 1;
    for (int position = first; position < std::ssize(run.choices()); ++position) {
        const Chooser::Choice &choice = run.choices()[size_t(position)];
        const int options = choice.free + (run.faults() < maxFaults ? choice.faulty : 0);
        for (int option = 1; option < options; ++option) {
            if (!visit(Deviation{position, option}))
                return;
        }
    }
}

Searcher::Searcher(Run run, const SearchOptions &options, int threads, Progress progress)
    : m_run(std::move(run)), m_options(options), m_threads(threads), m_progress(std::move(progress))
{}

Searcher::Found Searcher::search()
{
    using Limit = SearchResult::Limit;
    m_elapsed.start();
    const auto quarter = m_options.timeLimit / 4;
    m_deadline.setRemainingTime(m_options.randomRuns > 0 ? 3 * quarter : m_options.timeLimit);

    SearchResult result;
    Chooser root;
    Part last{.runs = 1};
    if (fails(root)) {
        last.failure = Plan();
    } else {
        Chooser again;
        last.isUnrepeatable = fails(again) || again.fingerprint() != root.fingerprint();
    }

    for (int level = 0; level <= m_options.faults && !last.failure && !last.isUnrepeatable;
         ++level) {
        const qint64 before = std::exchange(last.runs, 0);
        last = searchLevel(root, level, m_options.maxRuns - result.completeRuns - before);
        last.runs += before;
        if (last.failure || last.isCut)
            break;
        // Where no run has this many faults, none has more.
        const bool isExhausted = last.runs == 0;
        result.completeFaults = isExhausted ? m_options.faults : level;
        result.completeRuns += std::exchange(last.runs, 0);
        if (isExhausted)
            break;
    }
    result.furtherRuns = last.runs;

    if (last.isCut && !last.failure) {
        result.limit = result.runs() >= m_options.maxRuns ? Limit::Runs : Limit::Time;
        m_deadline.setRemainingTime(std::max(
            quarter, m_options.timeLimit - std::chrono::milliseconds(m_elapsed.elapsed())));
        last = searchAtRandom(root, result.completeFaults + 1);
        result.randomRuns = last.runs;
        m_deadline.setRemainingTime(quarter);
        shrink(last);
        if (m_isCancelled)
            result.limit = Limit::Cancelled;
    }
    if (last.failure && !last.isUnrepeatable)
        result.faults = last.faults;
    result.hasSkippedTicks = m_hasSkippedTicks;
    if (m_options.faults != 0 && !m_hasTriedFault && !last.failure && !m_isCancelled) {
        result.error =
            result.limit == Limit::None
                ? SearchResult::tr("No fault of the chosen kinds could happen in any run.")
                : SearchResult::tr("A limit stopped the search before it tried a fault.");
    }
    return {result, last.failure.value_or(Plan()), last.isUnrepeatable};
}

bool Searcher::fails(Chooser &chooser)
{
    const bool hasFailed = m_run(chooser);
    if (chooser.hasSkippedTicks)
        m_hasSkippedTicks = true;
    if (chooser.faults() > 0 && !m_hasTriedFault)
        m_hasTriedFault = true;
    if (chooser.forbidsShrinking)
        m_mayShrink = false;
    return hasFailed;
}

// Counts only the runs with exactly this many faults. The others are made again to reach them.
Searcher::Part Searcher::searchLevel(const Chooser &root, int level, qint64 maxRuns)
{
    m_isLastLevel = level == m_options.faults;
    reportProgress(0);
    Plan children;
    forEachChild(root, level, [&children](Deviation deviation) {
        children.push_back(deviation);
        return true;
    });
    return inParts(std::ssize(children), maxRuns, [&](PartRequest request) {
        Part part;
        visit(root, children[size_t(request.index)], level, request, part);
        return part;
    });
}

void Searcher::visit(const Chooser &parent, Deviation deviation, int level, PartRequest request,
                     Part &part)
{
    const auto position = size_t(deviation.position);
    const Chooser::Choice &choice = parent.choices()[position];
    const bool counts = parent.faults() + int(deviation.option >= choice.free) == level;
    if (mustStop(request) || (counts && part.runs >= request.maxRuns)) {
        part.isCut = true;
        return;
    }

    Plan plan = parent.plan();
    plan.push_back(deviation);
    Chooser run(plan);
    const bool hasFailed = fails(run);
    part.runs += counts;
    // A run that does not count has passed before.
    part.isUnrepeatable = run.choices().size() <= position
                          || run.choices()[position].fingerprint != choice.fingerprint
                          || (hasFailed && !counts);
    if (hasFailed || part.isUnrepeatable) {
        part.failure = std::move(plan);
        part.faults = run.faults();
        return;
    }
    forEachChild(run, level, [&](Deviation next) {
        visit(run, next, level, request, part);
        return !part.failure && !part.isCut;
    });
}

Searcher::Part Searcher::searchAtRandom(const Chooser &root, int leastFaults)
{
    m_isLastLevel = false;
    const auto places = double(std::ranges::count_if(
        root.choices(), [](const Chooser::Choice &choice) { return choice.faulty > 0; }));
    return inParts(m_options.randomRuns, m_options.randomRuns, [&](PartRequest request) {
        if (mustStop(request))
            return Part{.isCut = true};
        Random random(m_options.seed, {quint64(request.index)});
        const auto faults = int(random.between(leastFaults, m_options.faults));
        // Faults make a run longer, so these chances spread them over all of it.
        const double chance = (0.5 + random.unit()) * faults / (places + faults + 1);
        Chooser run(random, faults, chance);
        run.isLastIfFailing = false;
        const bool hasFailed = fails(run);
        return Part{1, hasFailed ? std::optional(run.plan()) : std::nullopt, run.faults()};
    });
}

// Makes a run only to learn which choices it has.
Chooser Searcher::replay(const Plan &plan)
{
    Chooser run(plan);
    run.isLastIfFailing = false;
    fails(run);
    return run;
}

// The plan without one deviation. Leaving that out can remove later choices, so positions change.
// A later deviation that was at the nth choice with a certain number of faulty options is moved to
// the new nth such choice. That keeps each fault with its call.
Plan Searcher::keepingRanks(const Plan &plan, size_t leftOut)
{
    const Chooser old = replay(plan);
    Plan result(plan.begin(), plan.begin() + qsizetype(leftOut));
    for (const Deviation deviation : std::span(plan).subspan(leftOut + 1)) {
        if (deviation.position >= std::ssize(old.choices()))
            break;
        const auto own = old.choices().begin() + deviation.position;
        const auto isAlike = [own](const auto &choice) { return choice.faulty == own->faulty; };
        auto rank = std::count_if(old.choices().begin(), own, isAlike);
        const Chooser run = replay(result);
        const auto &choices = run.choices();
        const auto same = std::find_if(choices.begin(), choices.end(), [&](const auto &choice) {
            return isAlike(choice) && rank-- == 0;
        });
        const auto position = int(same - choices.begin());
        if (same != choices.end() && (result.empty() || position > result.back().position))
            result.push_back({position, deviation.option});
    }
    return result;
}

// Leaves out one deviation at a time. That moves the later choices by a number that is not known,
// so the likely places for them are tried.
void Searcher::shrink(Part &found)
{
    if (!found.failure)
        return;
    Plan &best = *found.failure;
    const auto mayGoOn = [this] {
        reportProgress(0);
        return m_mayShrink && !m_isCancelled && !m_deadline.hasExpired();
    };
    const auto isBetter = [&](const Plan &plan) {
        Chooser run(plan);
        run.isLastIfFailing = false;
        if (!fails(run) || run.faults() > found.faults)
            return false;
        best = run.plan();
        found.faults = run.faults();
        return true;
    };
    for (size_t index = 0; index < best.size() && mayGoOn();) {
        const auto shifts = {0, 1, 2, 3, 4, -1, 5, 6, -2, 7, 8, -3, 9, 10, -4, 11, 12};
        const auto worksWithShift = [&](int shift) {
            Plan plan = best;
            for (auto later = plan.erase(plan.begin() + qsizetype(index)); later != plan.end();
                 ++later)
                later->position -= shift;
            return mayGoOn() && isBetter(plan);
        };
        const bool hasShrunk = std::ranges::any_of(shifts, worksWithShift)
                               || (mayGoOn() && isBetter(keepingRanks(best, index)));
        index = hasShrunk ? 0 : index + 1;
    }
}

bool Searcher::mustStop(PartRequest request) const
{
    return request.index > m_lastUsefulPart || m_isCancelled || m_deadline.hasExpired();
}

void Searcher::reportProgress(double share)
{
    const double time =
        double(m_elapsed.elapsed()) / double(std::max<qint64>(m_options.timeLimit.count(), 1));
    m_shareDone = std::clamp(std::max(share, time), m_shareDone, 1.0);
    if (m_progress && !m_progress(m_shareDone))
        m_isCancelled = true;
}

// Adds up the parts in their order, whenever they finish, and so gives what one thread would.
Searcher::Part Searcher::inParts(qint64 count, qint64 maxRuns,
                                 const std::function<Part(PartRequest)> &work)
{
    std::mutex mutex;
    std::map<qint64, Part> early;
    Part total;
    qint64 started = 0;
    qint64 added = 0;
    m_lastUsefulPart = count - 1;

    const auto add = [&](const Part &part) {
        const qint64 runs = total.runs + part.runs;
        total = runs > maxRuns ? Part{.isCut = true} : part;
        total.runs = std::min(runs, maxRuns);
        if (total.failure || total.isCut)
            m_lastUsefulPart = -1;
    };
    const auto takeParts = [&] {
        std::unique_lock lock(mutex);
        while (started <= m_lastUsefulPart) {
            const PartRequest request{started++, maxRuns - total.runs};
            lock.unlock();
            Part part = work(request);
            lock.lock();
            if (part.failure || part.isCut)
                m_lastUsefulPart = std::min<qint64>(m_lastUsefulPart, request.index);
            early.emplace(request.index, std::move(part));
            while (added <= m_lastUsefulPart && early.contains(added))
                add(early.extract(added++).mapped());
        }
    };
    const auto poll = [&] {
        std::unique_lock lock(mutex);
        const double share = m_isLastLevel ? double(added) / double(count) : 0;
        lock.unlock();
        reportProgress(share);
    };

    if (m_threads == 0) {
        takeParts();
    } else {
        runOnWorkerThreads(std::min<qint64>(m_threads, count), takeParts, poll,
                           [this] { m_lastUsefulPart = -1; });
    }
    return total;
}

} // namespace cue
