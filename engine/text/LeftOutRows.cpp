#include "engine/text/LeftOutRows.h"

#include "engine/intake/Plan.h"
#include "engine/text/Wording.h"

#include <QBuffer>

#include <map>

namespace landfall {

QByteArray leftOutRowsAsCsv(const Plan& plan) {
    std::map<std::int64_t, QStringList> reasonsByLine;
    for (const Problem& problem : plan.file.leftOut)
        reasonsByLine[problem.line] << toText(problem.message);
    if (reasonsByLine.empty())
        return {};
    std::vector<SourceRows::LeftOut> rows;
    rows.reserve(reasonsByLine.size());
    for (const auto& [line, reasons] : reasonsByLine)
        rows.push_back({line, reasons.join(". ")});
    QBuffer csv;
    csv.open(QIODevice::WriteOnly);
    plan.file.source.write(csv, rows);
    return csv.data();
}

} // namespace landfall
