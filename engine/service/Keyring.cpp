#include "engine/service/Keyring.h"

#include "engine/core/Sha256.h"

namespace landfall {

std::vector<KeyEntry> Keyring::addedByPeople() const {
    std::vector<KeyEntry> entries = m_keystore.entries();
    std::erase_if(entries, [this](const KeyEntry& entry) { return entry.tag.startsWith(m_tagPrefix); });
    return entries;
}

std::shared_ptr<Keypair> Keyring::keyFor(const QString& request) {
    constexpr qsizetype addressInName = 12;
    const QString tag = m_tagPrefix + sha256InHex(request.toStdString());
    auto entry = m_keystore.findByTag(tag);
    if (!entry) {
        const auto key = Keypair::generate();
        entry = m_keystore.add("api-" + toText(key->address()).left(addressInName), *key, tag);
    }
    return m_keystore.get(entry->name);
}

} // namespace landfall
