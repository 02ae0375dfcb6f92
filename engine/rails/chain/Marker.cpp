#include "engine/rails/chain/Marker.h"

#include "engine/core/Error.h"
#include "engine/solana/Programs.h"

#include <QRegularExpression>

namespace landfall {
namespace {

constexpr qsizetype tagLength = 8;
/// The form's name, the ledger's id, eleven digits of sequence, and the colons between them.
constexpr std::size_t sizeBesideTags = 28;

QString textOfTags(std::span<const Tag> tags) {
    QByteArray bytes;
    for (const Tag& tag : tags)
        bytes.append(reinterpret_cast<const char*>(tag.bytes.data()), std::ssize(tag.bytes));
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding));
}

std::vector<Tag> tagsInText(const QString& text) {
    const std::string bytes = QByteArray::fromBase64(text.toLatin1(), QByteArray::Base64UrlEncoding).toStdString();
    ByteReader reader(asBytes(bytes));
    std::vector<Tag> tags(text.size() / tagLength);
    for (Tag& tag : tags)
        tag = Tag::read(reader);
    return tags;
}

} // namespace

std::size_t Marker::maxSizeWithTags(std::size_t count) {
    return sizeBesideTags + count * tagLength;
}

Marker Marker::of(const LedgerIdentity& ledger, const Run& run, std::span<const Intent> intents,
                  std::int64_t sequence) {
    Marker marker{ledger.id, run.fingerprint, sequence, run.kind == RunKind::Instructions};
    if (marker.isCall) {
        marker.debts.push_back(ledger.tagOfCall(intents.front().payment.reference));
    } else if (run.kind == RunKind::File) {
        marker.run = ledger.tagOfRun(run.name);
    } else if (intents.front().payment.tag) { // Requests that version 0.1 stored have none, and get its marker.
        for (const Intent& intent : intents)
            marker.debts.push_back(intent.payment.tag.value());
    }
    return marker;
}

std::string Marker::text() const {
    const bool hasTagForEach = !isCall && !debts.empty();
    QString text;
    if (hasTagForEach)
        text = fill("LT2:%1:%2:%3", ledger, textOfTags(debts), sequence);
    else if (isCall)
        text = fill("LC2:%1:%2:%3:%4", ledger, textOfTags(debts), fingerprint, sequence);
    else if (run)
        text = fill("LF2:%1:%2:%3:%4", ledger, textOfTags(std::span(&*run, 1)), fingerprint, sequence);
    else
        text = fill("LF1:%1:%2:%3", ledger, fingerprint, sequence);
    const std::size_t limit = hasTagForEach ? maxSizeWithTags(debts.size()) : maxSize;
    require(static_cast<std::size_t>(text.size()) <= limit, "the marker is too long");
    return text.toStdString();
}

std::optional<Marker> Marker::endOf(const QString& memos) {
    static const QRegularExpression ofFileOrCall(
        QStringLiteral(R"(L([FC])(?:1:([^:\s]+)|2:([^:\s]+):([\w-]{8})):([^:\s]*):(\d+)\z)"));
    static const QRegularExpression withTags(QStringLiteral(R"(LT2:([^:\s]+):((?:[\w-]{8})+):(\d+)\z)"));

    const QRegularExpressionMatch tagged = withTags.match(memos);
    if (tagged.hasMatch())
        return Marker{.ledger = tagged.captured(1),
                      .sequence = tagged.captured(3).toLongLong(),
                      .debts = tagsInText(tagged.captured(2))};

    const QRegularExpressionMatch match = ofFileOrCall.match(memos.right(maxSize));
    if (!match.hasMatch())
        return std::nullopt;
    Marker marker{.ledger = match.captured(2) + match.captured(3), // Only one of the two has matched.
                  .fingerprint = match.captured(5),
                  .sequence = match.captured(6).toLongLong(),
                  .isCall = match.captured(1) == u'C'};
    const std::vector<Tag> tags = tagsInText(match.captured(4));
    if (marker.isCall)
        marker.debts = tags;
    else if (!tags.empty())
        marker.run = tags.front();
    return marker;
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
