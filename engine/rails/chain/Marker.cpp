#include "engine/rails/chain/Marker.h"

#include "engine/core/Error.h"

#include <QRegularExpression>

namespace landfall {

std::string Marker::text() const {
    std::string text =
        (isCall ? "LC1:" : "LF1:") + fill(QStringLiteral("%1:%2:%3"), ledger, fingerprint, sequence).toStdString();
    require(text.size() <= maxSize, "the marker is too long");
    return text;
}

std::optional<Marker> Marker::endOf(const QString& memos) {
    static const QRegularExpression form(QStringLiteral(R"(L([FC])1:([^:\s]+):([^:\s]*):(\d+)\z)"));
    const QRegularExpressionMatch match = form.match(memos.right(maxSize));
    if (!match.hasMatch())
        return std::nullopt;
    return Marker{match.captured(2), match.captured(3), TransactionId(match.captured(4).toLongLong()),
                  match.captured(1) == u'C'};
}

std::optional<Marker> Marker::of(const Message& message) {
    if (message.instructions.empty() || message.keys.at(message.instructions.back().program) != programs::memo)
        return std::nullopt;
    return endOf(toText(asChars(message.instructions.back().data)));
}

QString Marker::word(std::uint64_t bits) {
    Bytes bytes;
    appendLittleEndian(bytes, bits);
    return toText(encodeBase58(bytes));
}

} // namespace landfall
