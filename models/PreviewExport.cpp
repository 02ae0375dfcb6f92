#include "models/PreviewExport.h"

#include "engine/core/Error.h"
#include "engine/text/Csv.h"
#include "models/PreviewModel.h"

#include <QFileInfo>
#include <QSaveFile>

namespace landfall {
namespace {

/// An amount is a plain number, so its asset gets a column of its own.
void writePreviewRows(const PreviewModel& model, QIODevice& device) {
    CsvWriter csv(device);
    for (int column = 0; column < PreviewModel::ColumnCount; ++column) {
        csv.text(model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        if (column == PreviewModel::Sum)
            csv.text(PreviewModel::tr("Asset"));
    }
    csv.endRow();
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < PreviewModel::ColumnCount; ++column) {
            csv.text(model.index(row, column).data(CopyRole).toString());
            if (column == PreviewModel::Sum)
                csv.text(model.assetAt(row));
        }
        csv.endRow();
    }
}

} // namespace

void exportPreview(std::shared_ptr<const Plan> plan, const QString& path) {
    // The likeliest file to be in the way is the very one that is being paid.
    if (QFileInfo::exists(path))
        throw Refusal(fill(PreviewModel::tr("%1 exists. Choose another name."), path));
    PreviewModel model;
    model.setPlan(std::move(plan));
    QSaveFile file(path);
    const auto check = [&](bool worked) {
        if (!worked)
            throw Fault(fill(PreviewModel::tr("Cannot save %1: %2. Choose another place."), path, file.errorString()));
    };
    check(file.open(QIODevice::WriteOnly));
    writePreviewRows(model, file);
    check(file.commit());
}

} // namespace landfall
