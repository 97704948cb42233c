#pragma once

#include <QByteArray>

/// The text of a scenario that mixes every kind of step, key and fault. Its gate opens in the end,
/// and its queue is left running.
QByteArray randomScenario(quint64 seed);
