#pragma once

#include "engine/core/Bytes.h"

#include <QFile>

#include <memory>

namespace landfall {

constexpr std::int64_t maxFileBytes = std::int64_t{512} * 1024 * 1024;
constexpr std::int64_t maxFileRows = 2'000'000;
constexpr std::int32_t maxFileLines = 10'000'000; ///< Empty ones too.

/// Throws Refusal, with the system's reason.
std::unique_ptr<QFile> openInputFile(const QString& path);

/// Throws Refusal past `maxFileRows`.
void checkRowLimit(const QString& fileName, std::int64_t rows);

/// A user's file, which can be read more than once even if it is a pipe. Throws Refusal past `maxFileBytes`.
class InputBytes {
public:
    InputBytes(QIODevice& device, QString name);

    [[nodiscard]] QIODevice& device() const { return *m_device; }
    [[nodiscard]] const QString& name() const { return m_name; }
    /// By its first bytes: .xlsx and .ods are zip archives.
    [[nodiscard]] bool isArchive() const;
    /// By its first bytes: .xls, or a workbook with a password.
    [[nodiscard]] bool isOldWorkbook() const;
    [[nodiscard]] QByteArray start(qint64 size) const;
    /// SHA-256.
    [[nodiscard]] Bytes digest() const;

private:
    void copyPipe();

    QIODevice* m_device;
    std::unique_ptr<QIODevice> m_copy;
    QString m_name;
};

} // namespace landfall
