#include "engine/solana/Wire.h"

#include "engine/core/Error.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::uint8_t v0Prefix = 0x80;
constexpr std::uint8_t v1Prefix = 0x81;
constexpr std::uint32_t priorityFeeBits = 0b11;
constexpr std::uint32_t computeUnitsBit = 0b100;
constexpr std::uint32_t loadedBytesBit = 0b1000;
constexpr std::uint32_t heapBytesBit = 0b10000;

void appendLength(Bytes& out, std::size_t length) {
    for (; length >= 0x80; length >>= 7U)
        out.push_back(static_cast<std::uint8_t>(length | 0x80U));
    out.push_back(static_cast<std::uint8_t>(length));
}

/// Solana's compact-u16, of which only the shortest form is valid.
std::size_t readLength(ByteReader& in) {
    std::size_t length = 0;
    for (unsigned shift = 0; shift < 21; shift += 7) {
        const auto byte = in.read<std::uint8_t>();
        length |= std::size_t{byte & 0x7fU} << shift;
        if (byte >= 0x80)
            continue;
        if ((byte != 0 || shift == 0) && length <= 0xffff && length <= in.rest().size())
            return length;
        break;
    }
    in.fail();
    return 0;
}

void appendCounted(Bytes& out, ByteView bytes) {
    appendLength(out, bytes.size());
    append(out, bytes);
}

Bytes readBytes(ByteReader& in, std::size_t size) {
    const ByteView bytes = in.take(size);
    return {bytes.begin(), bytes.end()};
}

Bytes readCounted(ByteReader& in) {
    return readBytes(in, readLength(in));
}

template <class Item>
std::vector<Item> readIdentifiers(ByteReader& in, std::size_t count) {
    std::vector<Item> items;
    while (items.size() < count && in.ok())
        items.push_back(Item::read(in));
    return items;
}

template <class Item>
void appendIdentifiers(Bytes& out, const std::vector<Item>& items) {
    for (const Item& item : items)
        append(out, item.bytes);
}

void appendV1Body(Bytes& out, const Message& message) {
    const MessageConfig& config = message.config;
    appendLittleEndian(out, (config.priorityFee ? priorityFeeBits : 0) | (config.computeUnits ? computeUnitsBit : 0) |
                                (config.loadedBytes ? loadedBytesBit : 0) | (config.heapBytes ? heapBytesBit : 0));
    append(out, message.blockhash.bytes);
    out.push_back(static_cast<std::uint8_t>(message.instructions.size()));
    out.push_back(static_cast<std::uint8_t>(message.keys.size()));
    appendIdentifiers(out, message.keys);
    if (config.priorityFee)
        appendLittleEndian(out, *config.priorityFee);
    for (const auto& value : {config.computeUnits, config.loadedBytes, config.heapBytes}) {
        if (value)
            appendLittleEndian(out, *value);
    }
    for (const CompiledInstruction& instruction : message.instructions) {
        out.push_back(instruction.program);
        out.push_back(static_cast<std::uint8_t>(instruction.accounts.size()));
        appendLittleEndian(out, static_cast<std::uint16_t>(instruction.data.size()));
    }
    for (const CompiledInstruction& instruction : message.instructions) {
        append(out, instruction.accounts);
        append(out, instruction.data);
    }
}

void readV1Body(ByteReader& in, Message& message) {
    const auto mask = in.read<std::uint32_t>();
    const std::uint32_t feeBits = mask & priorityFeeBits;
    if (mask >= 2 * heapBytesBit || (feeBits != 0 && feeBits != priorityFeeBits))
        in.fail();
    message.blockhash = Blockhash::read(in);
    message.instructions.resize(in.read<std::uint8_t>());
    message.keys = readIdentifiers<Address>(in, in.read<std::uint8_t>());
    if (feeBits != 0)
        message.config.priorityFee = in.read<std::uint64_t>();
    if (mask & computeUnitsBit)
        message.config.computeUnits = in.read<std::uint32_t>();
    if (mask & loadedBytesBit)
        message.config.loadedBytes = in.read<std::uint32_t>();
    if (mask & heapBytesBit)
        message.config.heapBytes = in.read<std::uint32_t>();
    ByteReader headers(in.take(4 * message.instructions.size()));
    for (CompiledInstruction& instruction : message.instructions) {
        instruction.program = headers.read<std::uint8_t>();
        instruction.accounts = readBytes(in, headers.read<std::uint8_t>());
        instruction.data = readBytes(in, headers.read<std::uint16_t>());
    }
}

void appendClassicBody(Bytes& out, const Message& message) {
    appendLength(out, message.keys.size());
    appendIdentifiers(out, message.keys);
    append(out, message.blockhash.bytes);
    appendLength(out, message.instructions.size());
    for (const CompiledInstruction& instruction : message.instructions) {
        out.push_back(instruction.program);
        appendCounted(out, instruction.accounts);
        appendCounted(out, instruction.data);
    }
    if (message.version == MessageVersion::Legacy)
        return;
    appendLength(out, message.lookups.size());
    for (const TableLookup& lookup : message.lookups) {
        append(out, lookup.table.bytes);
        appendCounted(out, lookup.writable);
        appendCounted(out, lookup.readOnly);
    }
}

void readClassicBody(ByteReader& in, Message& message) {
    message.keys = readIdentifiers<Address>(in, readLength(in));
    message.blockhash = Blockhash::read(in);
    for (std::size_t left = readLength(in); left > 0 && in.ok(); --left)
        message.instructions.push_back({in.read<std::uint8_t>(), readCounted(in), readCounted(in)});
    if (message.version == MessageVersion::Legacy)
        return;
    for (std::size_t left = readLength(in); left > 0 && in.ok(); --left)
        message.lookups.push_back({Address::read(in), readCounted(in), readCounted(in)});
}

Message readMessage(ByteReader& in) {
    Message message;
    message.signers = in.read<std::uint8_t>();
    if (message.signers > v1Prefix)
        in.fail();
    if (message.signers >= v0Prefix) {
        message.version = message.signers == v0Prefix ? MessageVersion::V0 : MessageVersion::V1;
        message.signers = in.read<std::uint8_t>();
    }
    message.readOnlySigners = in.read<std::uint8_t>();
    message.readOnlyOthers = in.read<std::uint8_t>();
    (message.version == MessageVersion::V1 ? readV1Body : readClassicBody)(in, message);
    return message;
}

bool isSane(const Message& message) {
    std::size_t accounts = message.keys.size();
    for (const TableLookup& lookup : message.lookups) {
        if (lookup.writable.empty() && lookup.readOnly.empty())
            return false;
        accounts += lookup.writable.size() + lookup.readOnly.size();
    }
    const auto inRange = [&](const CompiledInstruction& instruction) {
        return instruction.program != 0 && instruction.program < message.keys.size() &&
               std::ranges::all_of(instruction.accounts, [&](std::uint8_t index) { return index < accounts; });
    };
    return message.readOnlySigners < message.signers &&
           std::size_t{message.signers} + message.readOnlyOthers <= message.keys.size() &&
           std::ranges::all_of(message.instructions, inRange);
}

Bytes withSignatures(const Message& message, const std::vector<Signature>& signatures) {
    Bytes out;
    if (message.version == MessageVersion::V1) {
        out = serialize(message);
        appendIdentifiers(out, signatures);
    } else {
        appendLength(out, signatures.size());
        appendIdentifiers(out, signatures);
        append(out, serialize(message));
    }
    return out;
}

} // namespace

Bytes serialize(const Message& message) {
    Bytes out;
    if (message.version != MessageVersion::Legacy)
        out.push_back(message.version == MessageVersion::V0 ? v0Prefix : v1Prefix);
    for (const std::uint8_t count : {message.signers, message.readOnlySigners, message.readOnlyOthers})
        out.push_back(count);
    (message.version == MessageVersion::V1 ? appendV1Body : appendClassicBody)(out, message);
    return out;
}

Bytes serialize(const Transaction& transaction) {
    return withSignatures(transaction.message, transaction.signatures);
}

Bytes serializeUnsigned(const Message& message) {
    return withSignatures(message, std::vector<Signature>(message.signers));
}

Transaction sign(Message message, const Keypair& payer) {
    require(message.signers == 1 && message.keys.at(0) == payer.address(), "the payer is not the one signer");
    const Signature signature = payer.sign(serialize(message));
    return {std::move(message), {signature}};
}

std::optional<Transaction> parseTransaction(ByteView bytes) {
    ByteReader in(bytes);
    Transaction transaction;
    const bool signaturesLast = !bytes.empty() && bytes[0] == v1Prefix;
    if (!signaturesLast)
        transaction.signatures = readIdentifiers<Signature>(in, readLength(in));
    transaction.message = readMessage(in);
    const Message& message = transaction.message;
    if (signaturesLast)
        transaction.signatures = readIdentifiers<Signature>(in, message.signers);
    if (!in.ok() || !in.rest().empty() || signaturesLast != (message.version == MessageVersion::V1) ||
        transaction.signatures.size() != message.signers || !isSane(message))
        return std::nullopt;
    return transaction;
}

bool hasValidSignatures(const Transaction& transaction) {
    const Bytes message = serialize(transaction.message);
    for (std::size_t i = 0; i < transaction.signatures.size(); ++i) {
        if (!verifySignature(transaction.message.keys.at(i), message, transaction.signatures[i]))
            return false;
    }
    return true;
}

} // namespace landfall
