#include "stepreader.h"
#include "tomlsplitter.h"

#include <cuewatch/scenariofile.h>

#include <QDir>
#include <QFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

static QByteArray toUtf8(const QByteArray &bytes)
{
    if (bytes.size() > limits::fileBytes) {
        throw InputError{{},
                         InputError::tr("the file is too large: the limit is %1 MiB")
                             .arg(limits::fileBytes >> 20)};
    }
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    qsizetype bad = text.indexOf(QChar::Null);
    if (decoder.hasError())
        bad = std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0);
    if (bad >= 0) {
        const QStringView before = QStringView(text).first(bad);
        throw InputError{{int(before.count(u'\n')) + 1, int(bad - before.lastIndexOf(u'\n'))},
                         InputError::tr("this is not Unicode text; save the file as UTF-8")};
    }
    return text.toUtf8();
}

static void readPiece(const Piece &piece, StepReader &steps)
{
    const std::string_view opening = piece.inArray ? "step=[" : "";
    const StepReader::Locator locate = [&](Position position) {
        if (position.line == 1)
            position.column += piece.start.column - 1 - int(opening.size());
        position.line += piece.start.line - 1;
        return position;
    };
    try {
        const toml::table table =
            parseToml(std::string(opening).append(piece.text).append(piece.inArray ? "]" : ""));
        if (const toml::node *node = table.get("step"))
            steps.read(*node, locate);
    } catch (InputError &error) {
        error.position = locate(error.position);
        throw;
    }
}

// Whether the pieces hold every step, so that `root`, the rest of the file, has none.
static bool piecesHoldAllSteps(const std::vector<Piece> &pieces, const toml::table &root)
{
    if (std::ranges::none_of(pieces, &Piece::inArray))
        return !root.contains("step");
    const toml::array *steps = root["step"].as_array();
    return steps && steps->empty() && std::ranges::all_of(pieces, &Piece::inArray);
}

static void readDocument(std::string_view text, Scenario &scenario, const ReadProgress &progress)
{
    SplitToml parts = splitToml(text, true);
    toml::table root = parseToml(parts.rest);
    // A file that spells its steps in several ways is parsed whole.
    if (!parts.pieces.empty() && !piecesHoldAllSteps(parts.pieces, root)) {
        parts = splitToml(text, false);
        root = parseToml(parts.rest);
    }

    if (root.empty() && parts.pieces.empty())
        throw InputError{{}, InputError::tr("the file is empty: it has no settings and no steps")};

    FileKeys keys;
    TableReader().read(root, keys, {}, "step");
    scenario.title = keys.title.value_or(QString());
    scenario.about = keys.about.value_or(QString());
    scenario.seed = keys.seed.value_or(1);
    scenario.settings = std::move(keys.settings);
    scenario.expect = std::move(keys.expect);
    if (const QString problem = layoutProblem(scenario.settings); !problem.isEmpty())
        failAt(root["control"]["layout"].node()->source(), problem);

    StepReader steps(scenario);
    if (const toml::node *node = root.get("step"))
        steps.read(*node, std::identity());
    for (const Piece &piece : parts.pieces) {
        if (progress && !progress(double(piece.text.data() - text.data()) / double(text.size())))
            throw InputError{piece.start, InputError::tr("reading was cancelled")};
        readPiece(piece, steps);
    }
    steps.finish();

    // A scenario without tasks is for the stand-in, whose pages choose their own layouts.
    const bool hasTasks = std::ranges::any_of(scenario.steps, &Step::makesTask);
    if (const auto &wall = scenario.expect.wall; hasTasks && wall && !wall->empty()) {
        if (const QString problem = steps.windowProblem(wall->rbegin()->first); !problem.isEmpty())
            failAt(root["expect"]["wall"].node()->source(), "\"wall\": "_L1 + problem);
    }
}

QString ScenarioError::toString() const
{
    return u"%1:%2:%3: %4"_s.arg(file, QString::number(line), QString::number(column), message);
}

ReadResult parseScenario(const QByteArray &bytes, const QString &file, const ReadProgress &progress)
{
    try {
        const QByteArray text = toUtf8(bytes);
        auto scenario = std::make_shared<Scenario>();
        scenario->directory = file.isEmpty() ? QDir::currentPath() : QFileInfo(file).absolutePath();
        readDocument({text.constData(), size_t(text.size())}, *scenario, progress);
        return {scenario, {}};
    } catch (const InputError &error) {
        return {nullptr, {file, error.position.line, error.position.column, error.message}};
    }
}

ReadResult readScenario(const QString &path, const ReadProgress &progress)
{
    QFile file(path);
    // Reading stops just past the limit, so that an endless file, such as a device, is refused too.
    QByteArray bytes;
    for (bool more = file.open(QIODevice::ReadOnly); more && bytes.size() <= limits::fileBytes;) {
        const QByteArray block = file.read(1 << 20);
        bytes += block;
        more = !block.isEmpty();
    }
    if (file.error() == QFile::NoError && file.isOpen())
        return parseScenario(bytes, path, progress);
    return {nullptr,
            {path, 1, 1, InputError::tr("cannot read the file: %1").arg(file.errorString())}};
}

} // namespace cue
