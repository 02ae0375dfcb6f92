#include "engine/sandbox/History.h"

#include <algorithm>

namespace landfall::practice {

void History::add(Record record) {
    const Record& added = m_records.emplace_back(std::move(record));
    m_bySignature.emplace(added.signature, &added);
}

const Record* History::find(const Signature& signature) const {
    const auto found = m_bySignature.find(signature);
    return found == m_bySignature.end() ? nullptr : found->second;
}

const Record* History::causeOf(std::size_t change) const {
    const auto record = std::ranges::partition_point(
        m_records, [&](const Record& each) { return each.firstChange + each.changes <= change; });
    return record != m_records.end() && record->firstChange <= change ? &*record : nullptr;
}

std::vector<Signature> History::signaturesAt(BlockHeight height) const {
    std::vector<Signature> signatures;
    auto record = std::ranges::lower_bound(m_records, height, {}, &Record::height);
    for (; record != m_records.end() && record->height == height; ++record)
        signatures.push_back(record->signature);
    return signatures;
}

std::size_t History::countThrough(BlockHeight height) const {
    return std::ranges::upper_bound(m_records, height, {}, &Record::height) - m_records.begin();
}

} // namespace landfall::practice
