#include "ui/pay/Remarks.h"

#include "engine/text/Wording.h"

#include <QRegularExpression>

namespace landfall {
namespace {

constexpr std::size_t mostAddressesListed = 20;

/// The engine words a remark to follow a file's name. An address at its start must stay as it is.
QString asSentence(QString remark) {
    static const QRegularExpression plainWord(QStringLiteral(R"(^\p{Ll}{1,15} )"));
    if (remark.contains(plainWord))
        remark.front() = remark.front().toUpper();
    return remark.endsWith(u'.') ? remark : remark + u'.';
}

} // namespace

QStringList generalRemarks(const std::vector<Remark>& remarks) {
    QStringList messages;
    for (const Remark& remark : remarks) {
        if (remark.line == 0)
            messages << asSentence(toText(remark.message));
    }
    return messages;
}

QStringList warningsOf(const Plan& plan) {
    QStringList lines;
    for (const std::vector<Remark>& kind : plan.warningsByKind()) {
        const QStringList general = generalRemarks(kind);
        lines << general;
        // Each new address is for a person to confirm, so none hides behind a count.
        if (kind.front().concern == Concern::NewAddress && kind.size() <= mostAddressesListed) {
            for (const Remark& remark : kind)
                lines << fill(Text::tr("Line %1: %2"), remark.line, toText(remark.message) + u'.');
            continue;
        }
        const auto first = std::ranges::find_if(kind, [](const Remark& remark) { return remark.line > 0; });
        if (first == kind.end())
            continue;
        const std::int64_t others = std::ssize(kind) - general.size() - 1;
        const QString sentence = asSentence(toText(first->message));
        lines << (others == 0
                      ? fill(Text::tr("Line %1: %2"), first->line, sentence)
                      : fill(Text::tr("Line %1, and %2 more like it: %3"), first->line, grouped(others), sentence));
    }
    return lines;
}

} // namespace landfall
