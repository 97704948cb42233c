#include "hostconsent.h"

#include <cuewatch/camerasecrets.h>
#include <cuewatch/settings.h>

#include <QCryptographicHash>
#include <QSet>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace cue {

HostConsent::HostConsent(const QString &path, const Settings &settings)
{
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    m_settingsKey = "allowedHosts/"_L1 + QString::fromLatin1(digest.toHex());
    if (settings.control.backend != Backend::Streams)
        return;
    for (const auto &[name, camera] : settings.cameras) {
        const CameraSource source = camera.source();
        const CameraDestination destination = destinationOf(source);
        if (destination.server.isEmpty())
            continue;
        QStringList &variables = m_variablesByServer[destination.server];
        const QString server = destination.server + u' ' + source.certificate;
        m_requests.append(server);
        for (const QString &variable : destination.variables) {
            variables.append(u'$' + variable);
            m_requests.append(server + u' ' + variable);
        }
    }
    m_requests.removeDuplicates();
}

bool HostConsent::isGiven() const
{
    const QStringList allowed = QSettings().value(m_settingsKey).toStringList();
    return QSet(allowed.begin(), allowed.end()).contains({m_requests.begin(), m_requests.end()});
}

void HostConsent::give() const
{
    if (!m_requests.isEmpty())
        QSettings().setValue(m_settingsKey, m_requests);
}

QStringList HostConsent::describe() const
{
    QStringList lines;
    for (auto [server, variables] : m_variablesByServer.toStdMap()) {
        variables.removeDuplicates();
        lines.append(variables.isEmpty()
                         ? server
                         : tr("%1, which is sent %2").arg(server, variables.join(", "_L1)));
    }
    return lines;
}

} // namespace cue
