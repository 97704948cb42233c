#include "camerarows.h"

#include "cameraedits.h"

#include <cuewatch/camerasecrets.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

enum class Heading : quint8 { Name, Source, Host, Port, Channel, User, Password };
using Cells = QMap<Heading, QString>;

// A Chinese keyboard gives full-width letters, digits and signs.
QString halfWidth(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.');
}

// Spreadsheets separate cells with tabs. Text from a CSV file has commas or semicolons.
QChar separatorOf(const QString &text)
{
    static const QRegularExpression beforeUrl(uR"(^[^\r\n:：]*?([,;，；]))"_s,
                                              QRegularExpression::MultilineOption);
    const auto match = beforeUrl.match(text);
    return text.contains(u'\t') || !match.hasMatch() ? u'\t' : match.captured(1).front();
}

// On the clipboard, only a cell with a line break or a tab is put in quotes. Any other
// quotes belong to the text of the cell.
QList<QStringList> splitIntoCells(QString text)
{
    static const QRegularExpression invisible(
        u"[\\x{feff}\\x{200b}-\\x{200f}\\x{202a}-\\x{202e}]"_s);
    text.remove(invisible).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const QChar separator = separatorOf(text);
    const QRegularExpression cell(
        uR"re((?: *"((?:[^"]++|"")*+)" *|([^%1\n]*))(%1|\n|\z))re"_s.arg(separator));
    QList<QStringList> rows(1);
    for (const auto &match : cell.globalMatch(text)) {
        QString inner = match.captured(1);
        const bool isQuoted =
            match.hasCaptured(1)
            && (separator != u'\t' || inner.contains(u'\n') || inner.contains(u'\t'));
        rows.last().append((isQuoted ? inner.replace("\"\""_L1, "\""_L1)
                                     : match.captured().chopped(match.capturedLength(3)))
                               .trimmed());
        if (match.capturedView(3) == u"\n")
            rows.emplace_back();
    }
    return rows;
}

QString headingWord(const QString &cell)
{
    static const QRegularExpression noise(uR"(\(.*\)|[\s_*:.\-])"_s);
    return halfWidth(cell).toLower().remove(noise);
}

// Of two headings of one kind, the more exact one counts: RTSP Port, not Port; Name, not Camera.
int exactnessOf(const QString &heading)
{
    static const QRegularExpression kind(u"rtsp|name|名|ip|host"_s);
    static const QRegularExpression owner(u"cam|channel|stream|user|摄像|监控点|通道|流"_s);
    const QString word = headingWord(heading);
    return 2 * int(word.contains(kind)) + int(word.contains(owner));
}

std::optional<Heading> headingOf(const QString &cell)
{
    static const auto exactly = [](const QString &words) {
        return QRegularExpression(QRegularExpression::anchoredPattern(words));
    };
    // In the order of Heading.
    static const std::array patterns{
        exactly(
            u"(camera|cam|device|channel)?name|cameras?|(摄像[头机]|监控点|点位|设备|通道|相机)?名[称字]|摄像[头机]|监控点|点位"_s),
        exactly(
            u"(rtsp|stream|video|camera)?(ur[li]|link|source)(地址)?|rtsp|file|(rtsp|视频流?|取?流|码流|播放)(address|地址)|链接|视频源|来源|文件"_s),
        exactly(u"(camera|device|设备|摄像[头机])?(ip|host|ipv4)?(address|地址)?|hostname|主机"_s),
        exactly(u"(rtsp)?(port|端口号?)"_s),
        exactly(u"channel(no|number)?|通道号?"_s),
        exactly(u"user(name)?|login|account|(登录)?(用户名?|[账帐][号户])"_s),
        exactly(u"password|passwd|pass|pwd|(登录|设备)?密码|口令"_s)};
    const QString word = headingWord(cell);
    for (size_t i = 0; i < patterns.size() && !word.isEmpty(); ++i) {
        if (word.contains(patterns[i]))
            return Heading(i);
    }
    return std::nullopt;
}

bool isUrlCell(const QString &cell)
{
    return halfWidth(cell).contains("://"_L1);
}

// Any other text might be a password in the wrong column, so it is never taken for a file.
bool isVideoFileCell(const QString &cell)
{
    static const QRegularExpression suffix(
        uR"(\.(mp4|m4v|mkv|mov|avi|ts|flv|webm|mpe?g|h?26[45])\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(suffix) && redacted(cell) == cell;
}

bool isAddressCell(const QString &cell)
{
    static const QRegularExpression address(uR"(^\d{1,3}(\.\d{1,3}){3}(:\d+)?\z)"_s);
    return halfWidth(cell).contains(address);
}

bool isSourceCell(const QString &cell)
{
    return isUrlCell(cell) || isVideoFileCell(cell) || isAddressCell(cell);
}

// The columns of a header row; none if it is not one.
QMap<Heading, qsizetype> columnsOf(const QStringList &row)
{
    QMap<Heading, qsizetype> columns;
    for (qsizetype i = 0; i < row.size(); ++i) {
        const auto heading = headingOf(row[i]);
        if (heading
            && (!columns.contains(*heading)
                || exactnessOf(row[i]) > exactnessOf(row[columns[*heading]])))
            columns.insert(*heading, i);
    }
    const bool hasMain = !columns.isEmpty() && columns.firstKey() <= Heading::Host;
    const bool isClear = columns.size() > 1 || row.size() - row.count(QString()) == 1
                         || columns.contains(Heading::Name) || columns.contains(Heading::Source);
    return hasMain && isClear && std::ranges::none_of(row, isSourceCell) ? columns
                                                                         : decltype(columns)();
}

// Without a header, a row is a name, a source, or a name and then a source, perhaps after its
// number. Returns why the row is none of these, or an empty string.
QString guessCells(QStringList row, Cells &cells)
{
    static const QRegularExpression nameThenUrl(uR"(^([^:]+?)[\s:：]+([a-zA-Z]+://.*)\z)"_s);
    row.removeAll(QString());
    if (const auto match = nameThenUrl.match(row.first()); row.size() == 1 && match.hasMatch())
        row = {match.captured(1), match.captured(2)};
    if (row.size() == 3 && row.first().toInt() > 0)
        row.removeFirst();
    if (row.size() == 1)
        cells = {{isSourceCell(row[0]) ? Heading::Source : Heading::Name, row[0]}};
    else if (row.size() == 2 && !isSourceCell(row[0]) && isSourceCell(row[1]))
        cells = {{Heading::Name, row[0]}, {Heading::Source, row[1]}};
    else
        return CameraRows::tr("without a header row, a row must be a name and then a source");
    return {};
}

// Returns why a row does not fit its header, or an empty string.
QString readCells(const QStringList &row, const QMap<Heading, qsizetype> &columns, qsizetype width,
                  Cells &cells)
{
    // A separator in a password splits its cell, and the first part then looks like a whole URL.
    static const QRegularExpression restOfUrl(uR"(@([\w.-]+(:\d+)?/|\d+(\.\d+){3}))"_s);
    const auto isRestOfUrl = [](const QString &cell) {
        return !isUrlCell(cell) && halfWidth(cell).contains(restOfUrl);
    };
    if (!row.mid(width).join(QString()).isEmpty()
        || std::any_of(std::ranges::find_if(row, isUrlCell), row.end(), isRestOfUrl)) {
        return CameraRows::tr("the cells do not fit the header; put quotes around a cell that "
                              "holds a comma or a semicolon");
    }
    QStringList others = row;
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        cells.insert(column.key(), row.value(*column));
        if (*column < others.size())
            others[*column].clear();
    }
    // If no heading names the source, it is looked for in the columns with unknown headings.
    if (columns.contains(Heading::Source))
        return {};
    const bool hasUrl = std::ranges::any_of(others, isUrlCell);
    // An address there may be that of a gateway, so it counts only if no column is known to hold
    // one.
    if (!hasUrl && columns.contains(Heading::Host))
        return {};
    others.removeIf(std::not_fn(hasUrl ? isUrlCell : isSourceCell));
    if (others.size() > 1)
        return CameraRows::tr("several cells could be the source; name its column URL or IP");
    cells.insert(Heading::Source, others.value(0));
    return {};
}

struct RowUrl
{
    QString url;
    QString error;
};

RowUrl urlOfAddress(const QString &address, const Cells &cells)
{
    static const QRegularExpression hostAndPort(uR"(^([\w.-]+)(?::(\d+))?\z)"_s);
    const auto match = hostAndPort.match(halfWidth(address));
    const auto number = [&](Heading heading, const QString &usual) {
        return (cells[heading].isEmpty() ? usual : halfWidth(cells[heading])).toUShort();
    };
    const quint16 port = number(Heading::Port, match.hasCaptured(2) ? match.captured(2) : u"554"_s);
    const quint16 channel = number(Heading::Channel, u"1"_s);
    if (!match.hasMatch() || port == 0 || channel == 0)
        return {{}, CameraRows::tr("the address, the port or the channel is not understood")};
    return {hikvisionUrl(match.captured(1), channel, HikvisionStream::Main, cells[Heading::User],
                         port)};
}

RowUrl urlOfCells(const Cells &cells)
{
    QString url = cells[Heading::Source].isEmpty() ? cells[Heading::Host] : cells[Heading::Source];
    if (url.isEmpty() || (isVideoFileCell(url) && !isUrlCell(url)))
        return {url};
    if (!isUrlCell(url)) {
        if (isAddressCell(url) || (cells[Heading::Source].isEmpty() && url.contains(u'.')))
            return urlOfAddress(url, cells);
        return {{}, CameraRows::tr("the source is not a URL, an address or a video file")};
    }
    if (!url.contains("://"_L1))
        url = halfWidth(url);
    if (const QString user = cells[Heading::User];
        !user.isEmpty() && destinationOf({url}).user.isEmpty())
        url.insert(url.indexOf("://"_L1) + 3,
                   QString::fromLatin1(user.toUtf8().toPercentEncoding()) + u'@');
    return {url, urlProblem(url)};
}

QString nameAfterSource(const QString &url, const QSet<QString> &taken)
{
    const QString base =
        sourceKind(url) == SourceKind::File
            ? QFileInfo(url).completeBaseName()
            : redacted(url).section(u'/', 2, 2).section(u'@', -1).section(u':', 0, 0);
    QString name = base;
    for (int number = 2; taken.contains(name); ++number)
        name = u"%1 (%2)"_s.arg(base, QString::number(number));
    return name;
}

// Returns why the row gives no camera, or an empty string.
QString readCamera(const Cells &cells, const QSet<QString> &taken, CameraRows::Camera &camera)
{
    const auto [url, error] = urlOfCells(cells);
    QString name = cells[Heading::Name].simplified();
    if (!error.isEmpty())
        return error;
    if (name.isEmpty() && !url.isEmpty())
        name = nameAfterSource(url, taken);
    // A URL without its scheme, as in user:password@host, must not become a name.
    static const QRegularExpression login(uR"(\S:\S*@|(?i)(pass(word|wd)?|pwd|token)=)"_s);
    if (name.isEmpty() || isUrlCell(name) || halfWidth(name).contains(login))
        return CameraRows::tr("there is no name, or a URL lacks its start, such as rtsp://");
    if (taken.contains(name))
        return CameraRows::tr("an earlier row has the same name");
    camera.name = name;
    camera.source = withSecretsApart(
        {.url = url, .password = url.isEmpty() ? QString() : cells[Heading::Password]}, name);
    return url.isEmpty() ? QString() : whyUnplayable(camera.source);
}

} // namespace

CameraRows CameraRows::parse(const QString &text)
{
    CameraRows result;
    const QList<QStringList> rows = splitIntoCells(text);
    // A sheet may have a title above its header.
    const auto header = std::ranges::find_if(rows, [](const QStringList &row) {
        return !columnsOf(row).isEmpty() || std::ranges::any_of(row, isSourceCell);
    });
    const auto columns = header == rows.end() ? QMap<Heading, qsizetype>() : columnsOf(*header);
    QSet<QString> names;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row->count(QString()) == row->size() || (!columns.isEmpty() && *row == *header))
            continue;
        Cells cells;
        QString problem;
        if (columns.isEmpty())
            problem = guessCells(*row, cells);
        else if (row < header)
            problem = tr("it stands above the header row");
        else
            problem = readCells(*row, columns, header->size(), cells);
        if (problem.isEmpty() && names.size() >= most)
            problem = tr("one paste can add %L1 cameras at most").arg(most);
        Camera camera{int(row - rows.begin()) + 1};
        if (problem.isEmpty())
            problem = readCamera(cells, names, camera);
        if (problem.isEmpty()) {
            names.insert(camera.name);
            result.cameras.append(camera);
        } else {
            result.rowsByProblem[problem].append(camera.row);
        }
    }
    return result;
}

bool CameraRows::hasSources() const
{
    return std::ranges::any_of(cameras,
                               [](const Camera &each) { return !each.source.url.isEmpty(); });
}

void CameraRows::refuse(const QString &problem, const std::function<bool(const Camera &)> &isWrong)
{
    for (const Camera &camera : std::exchange(cameras, {})) {
        if (isWrong(camera))
            rowsByProblem[problem].append(camera.row);
        else
            cameras.append(camera);
    }
}

QString CameraRows::describeProblems() const
{
    QMap<int, QString> lines;
    for (auto problem = rowsByProblem.cbegin(); problem != rowsByProblem.cend(); ++problem) {
        const QList<int> &rows = *problem;
        QStringList ranges;
        for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
            while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
                ++last;
            ranges.append(first == last ? QString::number(rows[first])
                                        : u"%1–%2"_s.arg(rows[first]).arg(rows[last]));
        }
        lines.insert(rows.first(), (rows.size() == 1 ? tr("Row %1: %2.") : tr("Rows %1: %2."))
                                       .arg(ranges.join(", "_L1), problem.key()));
    }
    return lines.values().join(u'\n');
}

} // namespace cue
