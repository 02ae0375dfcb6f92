#include "models/PreviewExport.h"

#include "engine/text/Csv.h"
#include "engine/text/SaveFile.h"
#include "models/PreviewModel.h"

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
    PreviewModel model;
    model.setPlan(std::move(plan));
    saveNewFile(path, [&](QIODevice& file) { writePreviewRows(model, file); });
}

} // namespace landfall
