#pragma once

#include "pagewall.h"

namespace cue::standin {

/// Looks for mistakes in one call, before the call changes anything, and points them out.
class Diagnosis
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::Diagnosis)

public:
    Diagnosis(TaskBook &book, CallId call) : m_book(book), m_call(call) {}

    /// The call is turned down with \a response, which its task shows as \a error.
    void checkRejection(const Request &request, const Response &response, const QString &error);
    void checkStart(const PageWall &wall, const Target &target);
    void checkStop(const PageWall &wall, int window);
    void checkDestroy(bool wasEverCreated);

private:
    TaskBook &m_book;
    CallId m_call;
};

} // namespace cue::standin
