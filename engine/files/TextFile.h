#pragma once

#include "engine/files/InputBytes.h"

#include <QStringDecoder>

#include <optional>
#include <string>
#include <string_view>

namespace landfall {

constexpr std::size_t maxLineBytes = std::size_t{64} * 1024;

/// A user's file as lines of UTF-8, whatever its encoding and line ends. It can be read more than once.
/// Throws Refusal for what is not text, or is past a limit.
class TextFile {
public:
    /// Without a byte-order mark the text is in `encoding`, or else UTF-8.
    TextFile(QIODevice& device, QString name, const QString& encoding = {});

    [[nodiscard]] const QString& name() const { return m_input.name(); }

    void rewind();
    /// Without its line end, and good until the next call.
    std::optional<std::string_view> nextLine();
    [[nodiscard]] std::int32_t lineNumber() const { return m_line; }
    /// Whether the line just read is the last, and has no line end.
    [[nodiscard]] bool lineIsUnfinished() const { return m_ended; }

    /// At least this many bytes from the start, if the file has them, however long its lines are. It rewinds.
    [[nodiscard]] std::string beginning(std::size_t size);

    /// For a file with one row to a line: reads it through and rewinds, so that a limit is met before memory is spent.
    void checkRowLimit();

private:
    void readMore();
    [[noreturn]] void refuseDamage(std::int64_t line) const;

    InputBytes m_input;
    QByteArray m_encoding;
    QStringDecoder m_decoder;
    std::string m_text;
    std::size_t m_position = 0;
    std::int32_t m_line = 0;
    bool m_afterReturn = false;
    bool m_ended = false;
    bool m_damaged = false; ///< What follows `m_text` is not text.
    bool m_atNul = false;
};

} // namespace landfall
