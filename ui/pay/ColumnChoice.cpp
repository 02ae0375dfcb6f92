#include "ui/pay/ColumnChoice.h"

#include "ui/kit/Labels.h"

#include <QComboBox>
#include <QGridLayout>

namespace landfall {

ColumnChoice::ColumnChoice(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    const auto add = [&](ColumnRole role, const QString& label) {
        auto* choice = new QComboBox;
        choice->setObjectName(toText(nameOf(role)) + "Column");
        choice->setAccessibleName(label);
        choice->setPlaceholderText(tr("None"));
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto place = static_cast<int>(m_choices.size());
        grid->addWidget(kit::label(label, Tone::Muted), 0, place);
        grid->addWidget(choice, 1, place);
        grid->setColumnStretch(place, 1);
        m_choices[role] = choice;
        connect(choice, &QComboBox::currentIndexChanged, this, [this, role](int index) {
            // Another choice may come before the file has been read again, and must not undo this one.
            const std::size_t number = m_columns.columns.at(static_cast<std::size_t>(index)).number;
            m_job.cancel();
            m_columns.choose(role, number);
            Q_EMIT chosen(m_columns.list(), m_columns.hasHeader);
        });
    };
    add(ColumnRole::Name, tr("Name"));
    add(ColumnRole::Recipient, tr("Recipient"));
    add(ColumnRole::Amount, tr("Amount"));
    add(ColumnRole::Reference, tr("Reference"));
    hide();
}

void ColumnChoice::read(const QString& path, const FileOptions& options) {
    m_job.cancel();
    // The check meets the same failure, and reports it.
    m_job = inBackground(
        this, [path, options] { return columnsOfList(path, options); },
        [this](ListColumns columns) { showColumns(std::move(columns)); }, [this](const QString&) { forget(); });
}

void ColumnChoice::forget() {
    m_job.cancel();
    showColumns({});
}

void ColumnChoice::showColumns(ListColumns columns) {
    m_columns = std::move(columns);
    for (const auto& [role, choice] : m_choices) {
        const QSignalBlocker quiet(choice);
        choice->clear();
        for (const Column& column : m_columns.columns) {
            choice->addItem(column.label());
            if (column.role == role)
                choice->setCurrentIndex(choice->count() - 1);
        }
    }
    setVisible(m_columns.columns.size() > 1);
}

} // namespace landfall
