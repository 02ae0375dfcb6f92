#pragma once

#include "engine/solana/Secret.h"
#include "tests/support/Refusals.h"
#include "tests/support/TestMain.h"

#include <QFile>
#include <QTemporaryDir>

namespace landfall::test {

inline Secret secret(std::string_view text) {
    return Secret::copyOf(asBytes(text));
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "a test's file cannot be read");
    return file.readAll();
}

inline bool isPrivate(const QString& path) {
    return QFile::permissions(path) == (QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
}

class Scratch : public QTemporaryDir {
public:
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& content) {
        QFile file(filePath(name));
        require(file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner) &&
                    file.write(content) == content.size(),
                "a test's file cannot be written");
        return file.fileName();
    }
};

} // namespace landfall::test
