#pragma once

#include "probe/linebuffer.h"
#include "probe/wire.h"

#include <cuewatch/recording.h>

#include <QLocalSocket>

namespace cue {

/// The watcher's end of a connection. It decodes a probe's lines in batches, on a thread of its
/// own. It pauses while the receiver has not acknowledged the last few batches.
class WireReader final : public QObject
{
    Q_OBJECT

public:
    /// The last thing that is read.
    struct End
    {
        bool isOrderly = false; ///< The program said that it ends.
        QString error{};        ///< Why the connection was closed while the program goes on.
    };
    using Item = std::variant<Event, RecordingHeader, wire::Message, End>;
    using Batch = std::shared_ptr<std::vector<Item>>;

    WireReader();
    ~WireReader() override;

    void open(const QString &address);
    void write(const QByteArray &bytes);
    /// The receiver has dealt with a batch.
    void acknowledge();

Q_SIGNALS:
    void decoded(const cue::WireReader::Batch &batch);

private:
    void readBatches();
    std::optional<Item> next();
    std::optional<Item> decode(const QByteArray &line);
    void onClosed();

    QLocalSocket m_socket{this};
    LineBuffer m_lines{Recording::maxLineBytes};
    QByteArray m_unsent; ///< Nothing is sent before the program has sent its header.
    qint64 m_lineNumber = 0;
    int m_unacknowledged = 0;
    bool m_isClosed = false;
    bool m_hasEnded = false;
};

} // namespace cue
