#pragma once

#include <cuewatch/camerasource.h>
#include <cuewatch/scenario.h>

#include <QDateTime>
#include <QMap>

namespace cue {

/// All that it takes to start a run, and to start it again.
struct RunSetup
{
    /// The parts of a CameraSource that no file holds.
    struct Secrets
    {
        QString password;
        QMap<QString, QString> variables;
    };

    static RunSetup of(const std::shared_ptr<const Scenario> &scenario, const QString &source);

    /// The scenario, with this seed and these settings.
    Scenario toScenario() const;
    bool isBuiltIn() const;
    /// Whether it holds work by hand that is in no file of the user's.
    bool isUnsaved() const;
    /// Sorted as people would. A simulated run with few cameras gets some more to play with.
    QStringList cameraNames() const;
    CameraSource camera(const QString &name) const;
    void setCamera(const QString &name, const CameraSource &source);
    /// Takes over the passwords and other secrets that no file holds, for the cameras whose address
    /// is the same.
    void keepPasswordsOf(const RunSetup &earlier);

    std::shared_ptr<const Scenario> scenario;
    QString source; ///< A file's absolute path, a built-in scenario's name, or empty.
    qint64 seed = 1;
    Settings settings;              ///< The scenario's, with the changes made by hand.
    QMap<QString, Secrets> secrets; ///< By camera. Each camera that was set by hand has an entry.
    bool isStandIn = false;
    bool hasUnsavedScenario = false; ///< It was replayed or restored, and is in no file.
    bool isEdited = false; ///< A person has written steps or expectations into the scenario.
    bool hasSampleCameras = true;
    QDateTime readVersion;  ///< When the source had last been changed, as it was read.
    QDateTime savedVersion; ///< The same, as this program last saved it.
};

} // namespace cue
