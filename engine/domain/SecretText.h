#pragma once

#include <QString>

#include <string_view>

// People paste keys and seed phrases in the wrong place. No message repeats them, and no record keeps them.

namespace landfall {

/// Twelve or more short words in a row, numbered or not.
bool resemblesSeedPhrase(std::string_view text);

/// Whether the text may hold a key, in any usual spelling, or a seed phrase. A signature looks like a key.
bool mayBeSecret(std::string_view text);

/// The text made fit for a message, or "…" if it may be a secret.
QString unlessSecret(const QString& text, qsizetype limit = 200);

} // namespace landfall
