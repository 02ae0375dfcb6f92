#pragma once

#include "engine/core/Bytes.h"
#include "engine/core/Reason.h"

#include <QFile>
#include <QStringDecoder>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace landfall {

constexpr std::int64_t maxFileRows = 2'000'000;
constexpr std::int32_t maxFileLines = 10'000'000; ///< Empty ones too.
constexpr std::int64_t maxFileBytes = std::int64_t{512} * 1024 * 1024;
constexpr std::size_t maxLineBytes = std::size_t{64} * 1024;

/// Throws Refusal, with the system's reason.
std::unique_ptr<QFile> openInputFile(const QString& path);

/// A user's file as lines of UTF-8, whatever its encoding and line ends. It can be read more than once.
/// Throws Refusal for what is not text, or is past a limit.
class TextFile {
public:
    /// Without a byte-order mark the text is in `encoding`, or else UTF-8.
    TextFile(QIODevice& device, QString name, const QString& encoding = {});

    /// SHA-256 of the bytes. It rewinds.
    [[nodiscard]] Bytes digest();
    void rewind();
    /// Without its line end, and good until the next call.
    std::optional<std::string_view> nextLine();
    [[nodiscard]] std::int32_t lineNumber() const { return m_line; }

    void checkRowLimit(std::int64_t rows) const;
    /// For a file with one row to a line: reads it through and rewinds, so that a limit is met before memory is spent.
    void checkRowLimit();

private:
    [[noreturn]] void refuse(std::int64_t line, const Reason& message) const;
    void spool();
    void readMore();

    QIODevice* m_device;
    std::unique_ptr<QIODevice> m_copy; ///< Of a pipe.
    QString m_name;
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
