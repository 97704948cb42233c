#pragma once

#include <QCoreApplication>

namespace cue::format {

struct Position
{
    int line = 1;
    int column = 1;
};

/// Thrown inside the reader, and turned into a ScenarioError at its edge.
struct InputError
{
    Q_DECLARE_TR_FUNCTIONS(cue::format::InputError)

public:
    Position position;
    QString message;
};

} // namespace cue::format
