#include <cuewatch/events.h>

#include <QMetaProperty>

namespace cue {

static void writeGadget(QDebug &debug, const QMetaObject &type, const void *gadget)
{
    debug << type.className();
    for (int i = 0; i < type.propertyCount(); ++i) {
        const QMetaProperty property = type.property(i);
        const QVariant value = property.readOnGadget(gadget);
        debug << ' ' << property.name() << '=';
        switch (value.typeId()) {
        case QMetaType::QString:
            debug << value.toString();
            break;
        case QMetaType::QStringList:
            debug << value.toStringList().join(u',');
            break;
        default:
            if (value.metaType() == QMetaType::fromType<TaskId>())
                debug << value.value<TaskId>().number();
            else
                debug << qPrintable(value.toString());
        }
    }
}

QDebug operator<<(QDebug debug, const Event &event)
{
    const QDebugStateSaver saver(debug);
    debug.nospace().quote();
    std::visit([&](const auto &change) { writeGadget(debug, change.staticMetaObject, &change); },
               event);
    return debug;
}

} // namespace cue
