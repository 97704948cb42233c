#pragma once

#include <cuewatch/camerasource.h>

#include <QCoreApplication>
#include <QStringList>

namespace cue {

/// The cameras in rows that were copied from a spreadsheet. No name and no problem holds a secret.
struct CameraRows
{
    Q_DECLARE_TR_FUNCTIONS(cue::CameraRows)

public:
    static constexpr int most = 1000;

    struct Camera
    {
        int row = 0; ///< Counted from 1. Empty rows count too.
        QString name;
        CameraSource source; ///< With its secrets apart. Without a URL, it is simulated.
    };

    static CameraRows parse(const QString &text);

    bool hasSources() const;
    /// Moves the cameras for which \a isWrong holds to the problems.
    void refuse(const QString &problem, const std::function<bool(const Camera &)> &isWrong);
    /// A line for each problem, which names its rows.
    QString describeProblems() const;

    QList<Camera> cameras;
    QMap<QString, QList<int>> rowsByProblem;
};

} // namespace cue
