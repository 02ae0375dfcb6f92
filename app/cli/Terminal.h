#pragma once

#include "engine/text/Summary.h"
#include "engine/text/Wording.h"

#include <QIODevice>

#include <functional>

// Results go to stdout; progress, warnings and errors to stderr. Text for people loses its control characters here,
// except for line ends, so nothing from a file or a node can drive the terminal.
namespace landfall::cli {

/// A line of the result. Throws Fault if stdout does not take it.
void print(const QString& line = {});
/// Gives `write` the named file, which appears whole or not at all, or stdout if the path is empty. It never replaces a
/// file. Throws Refusal or Fault.
void writeResult(const QString& path, const std::function<void(QIODevice&)>& write);
/// The same for a whole text. It says when it has written a file.
void writeDocument(const QString& path, const std::string& text);
/// Whether anything has gone to stdout.
[[nodiscard]] bool hasWrittenResult();
/// From the one call to the other, `print` keeps its lines back.
void holdPrintedLines();
QString takeHeldLines();

// These never throw and never wait: what stderr cannot take yet is kept for later. Any thread may call them.
void note(const QString& line);
void warn(const Reason& reason);
void complain(const Reason& reason);
/// From now on each note is one JSON object on a line.
void noteInJson();
/// A line that is JSON already.
void noteJson(const std::string& object);
/// One line that is redrawn in place, below the notes. Empty removes it.
void showStatusLine(const QString& line);
/// Writes what stderr can take now, and says whether that was all.
bool offerNotes();
/// Waits until stderr has taken everything.
void flushNotes();

/// Whether a status line can be drawn, and how wide.
std::optional<int> statusLineWidth();

[[nodiscard]] bool canAsk();
/// Refuses, naming `--yes`, where there is no terminal to ask on. Anything but yes is no.
bool confirm(const QString& question);

/// With line ends, and no other control character.
QString harmless(const QString& text);
/// Labels and values in two columns.
QString layOut(const Summary& summary);
/// Columns as wide as their cells. The first row is the heading.
QString layOut(const std::vector<QStringList>& rows);

} // namespace landfall::cli
