#pragma once

#include <QLineEdit>

#include <functional>

namespace landfall {

enum class FileUse { Open, Create };

/// Asks for a file without blocking, and calls back if one is chosen. It does not offer to replace a file, as
/// nothing that the console creates this way ever does.
void chooseFile(QWidget* parent, const QString& title, const QString& filter, FileUse use,
                const std::function<void(const QString&)>& chosen);

/// A path that can be typed or browsed for.
class PathField : public QLineEdit {
    Q_OBJECT
public:
    PathField(const QString& name, const QString& filter, FileUse use);

    /// With a leading "~/" spelled out.
    [[nodiscard]] QString path() const;
};

} // namespace landfall
