#pragma once

#include "fields.h"

/// The argument of each function, read by the rules of the vendor's guide. What is wrong with it
/// becomes the fault of the Fields.
namespace cue::standin {

int readKeyBits(const Fields &argument);
void checkInit(const Fields &argument);
Layout readLayout(const Fields &argument);
ReconnectPolicy readReconnectPolicy(const Fields &argument);
QString readTimeBarLevel(const Fields &argument);
/// The authUuid of each platform. The credentials are not kept.
QStringList readPlatforms(const Fields &argument);

Target readStart(const Fields &argument, bool playback);
QList<Target> readStartBatch(const Fields &argument, bool playback);
QList<Target> readStop(const Fields &argument);

/// The window of snapShot or drawOSD.
Target readShownWindow(const Fields &argument);
/// The path that the snapshot's push names. Nothing is written there.
QString readSnapshotPath(const Fields &argument);
void checkDrawnText(const Fields &argument);

} // namespace cue::standin
