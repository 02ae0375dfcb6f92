#pragma once

#include "engine/service/ListColumns.h"
#include "models/Futures.h"

#include <QWidget>

#include <map>

class QComboBox;

namespace landfall {

/// A drop-down for each of the main roles, which shows the file's column that has it.
class ColumnChoice : public QWidget {
    Q_OBJECT
public:
    explicit ColumnChoice(QWidget* parent = nullptr);

    /// It hides where the file is no list, or cannot be read.
    void read(const QString& path, const FileOptions& options);
    void forget();

Q_SIGNALS:
    /// Only a file with a header can have its columns remembered.
    void chosen(const QString& list, bool canRemember);

private:
    void showColumns(ListColumns columns);

    std::map<ColumnRole, QComboBox*> m_choices;
    ListColumns m_columns;
    Job m_job;
};

} // namespace landfall
