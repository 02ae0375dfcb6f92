#include "ui/records/RunChoice.h"

namespace landfall {

RunChoice::RunChoice(LedgerFeed& feed, const QString& anyRun, QWidget* parent) : QComboBox(parent) {
    setObjectName("run");
    setAccessibleName(tr("Run"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    if (!anyRun.isEmpty())
        addItem(anyRun);
    const auto addNewRuns = [this, &feed, fixed = count()] {
        const std::vector<Run>& runs = feed.summary().runs;
        const bool wasEmpty = count() == 0;
        for (std::size_t next = count() - fixed; next < runs.size(); ++next)
            insertItem(fixed, printable(runs[next].name), static_cast<qlonglong>(runs[next].id.value));
        if (wasEmpty)
            setCurrentIndex(0);
    };
    connect(&feed, &LedgerFeed::changed, this, addNewRuns);
    addNewRuns();
}

std::optional<RunId> RunChoice::run() const {
    return currentData().isValid() ? std::optional(RunId(currentData().toLongLong())) : std::nullopt;
}

void RunChoice::setRun(std::optional<RunId> run) {
    setCurrentIndex(run ? findData(static_cast<qlonglong>(run->value)) : 0);
}

} // namespace landfall
