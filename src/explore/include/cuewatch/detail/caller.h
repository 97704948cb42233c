#pragma once

#include <cuewatch/attempt.h>
#include <cuewatch/taskerror.h>

#include <QPromise>

#include <stdexcept>
#include <tuple>

namespace cue::detail {

/// Whoever waits for the answer to a fake call.
class Caller
{
public:
    Caller() = default;
    virtual ~Caller() = default;
    Q_DISABLE_COPY_MOVE(Caller)

    virtual void answer(const Answer &answer) = 0;
    virtual bool hasGivenUp() const { return false; }
    /// Zero if the caller does not count its attempts.
    virtual int attempt() const { return 0; }
};

/// Gives a QFuture, whose result is \c Value if there is one.
template<typename T, typename... Value>
class FutureCaller final : public Caller
{
public:
    explicit FutureCaller(Value... value) : m_value(std::move(value)...) { m_promise.start(); }

    QFuture<T> future() const { return m_promise.future(); }
    bool hasGivenUp() const override { return m_promise.isCanceled(); }
    void answer(const Answer &answer) override
    {
        if (answer.outcome != Outcome::Ok)
            m_promise.setException(exceptionFor(answer));
        else if constexpr (sizeof...(Value) > 0)
            m_promise.addResult(std::move(std::get<0>(m_value)));
        m_promise.finish();
    }

private:
    static std::exception_ptr exceptionFor(const Answer &answer)
    {
        if (answer.outcome == Outcome::Refused)
            return std::make_exception_ptr(Refusal(answer.error));
        return std::make_exception_ptr(std::runtime_error(answer.error.toStdString()));
    }

    QPromise<T> m_promise;
    std::tuple<Value...> m_value;
};

} // namespace cue::detail
