#pragma once

#include "engine/core/Error.h"

#include <QStringList>

namespace landfall {

/// Who reads a sentence. The remedy for one problem is a flag for one reader, and a check box for another.
enum class Audience {
    Program, ///< A client of the API, or whoever reads an export. It is never translated.
    CommandLine,
    Console,
};

/// A front end calls this once, before it starts any thread.
void speakTo(Audience audience);
Audience currentAudience();

QString wordsFor(const Reason& reason, Audience audience);
/// For the audience of this process.
QString toText(const Reason& reason);
QString toText(const std::exception& failure);
QStringList toTexts(const Reasons& reasons);

/// "45 s", "3 min 20 s", "2 h 5 min"
QString toText(Duration duration);

} // namespace landfall
