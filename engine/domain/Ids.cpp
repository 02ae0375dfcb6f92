#include "engine/domain/Ids.h"

#include <QUuid>
#include <QtEndian>

namespace landfall {

QString newId(const QString& prefix, Timestamp now, Random& random) {
    constexpr std::uint64_t version = 0x7000;
    constexpr std::uint64_t variant = std::uint64_t{1} << 63U;
    const auto milliseconds = static_cast<std::uint64_t>(now.time_since_epoch().count());
    const std::uint64_t high = (milliseconds << 16U) | version | (random.next() & 0xfffU);
    const std::uint64_t low = variant | (random.next() >> 2U);
    QByteArray bytes(2 * sizeof high, '\0');
    qToBigEndian(high, bytes.data());
    qToBigEndian(low, bytes.data() + sizeof high);
    return prefix + QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

} // namespace landfall
