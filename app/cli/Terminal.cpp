#include "app/cli/Terminal.h"

#include "engine/text/SaveFile.h"
#include "engine/text/Writing.h"

#include <QFile>

#include <unistd.h>

#include <iostream>

namespace landfall::cli {
namespace {

bool wroteResult = false;
std::optional<QStringList> heldLines;

void writeToStdout(const std::function<void(QIODevice&)>& write) {
    wroteResult = true;
    flushNotes();
    QFile out;
    const bool opened = out.open(STDOUT_FILENO, QIODevice::WriteOnly);
    if (opened)
        write(out);
    if (!opened || !out.flush())
        throw Fault(fill("Cannot write the output: %1.", out.errorString()));
}

} // namespace

void print(const QString& line) {
    if (heldLines) {
        heldLines->append(line);
        return;
    }
    writeToStdout([&](QIODevice& out) { writeWhole(out, harmless(line).toStdString() + '\n'); });
}

void writeResult(const QString& path, const std::function<void(QIODevice&)>& write) {
    path.isEmpty() ? writeToStdout(write) : saveNewFile(path, write);
}

void writeDocument(const QString& path, const std::string& text) {
    writeResult(path, [&](QIODevice& out) { writeWhole(out, text); });
    if (!path.isEmpty())
        note(fill("Wrote %1.", path));
}

bool hasWrittenResult() {
    return wroteResult;
}

void holdPrintedLines() {
    heldLines.emplace();
}

QString takeHeldLines() {
    const QString lines = heldLines.value_or(QStringList()).join(u'\n');
    heldLines.reset();
    return lines;
}

bool canAsk() {
    return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDERR_FILENO) != 0;
}

bool confirm(const QString& question) {
    if (!canAsk())
        throw Refusal(
            "There is no terminal to ask on, so nothing was done. Add --yes to go ahead without being asked.");
    flushNotes();
    const bool leavesRoom = question.size() + 10 < statusLineWidth().value_or(80);
    std::cerr << harmless(question).toStdString() << (leavesRoom ? ' ' : '\n') << "[y/N] " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line))
        std::cerr << '\n';
    const QString answer = toText(line).trimmed().toLower();
    return answer == u"y" || answer == u"yes";
}

QString harmless(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = printable(line, line.size());
    return lines.join(u'\n');
}

QString layOut(const Summary& summary) {
    std::vector<QStringList> rows;
    for (const SummaryLine& line : summary) {
        QString label = line.label;
        for (const QString& part : line.value.split(u'\n'))
            rows.push_back({std::exchange(label, {}), part});
    }
    return layOut(rows);
}

QString layOut(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += "  " + printable(row[i], row[i].size()).leftJustified(widths[i]);
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines.join(u'\n');
}

} // namespace landfall::cli
