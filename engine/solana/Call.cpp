#include "engine/solana/Call.h"

#include "engine/solana/SolanaCodes.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::uint8_t callFormat = 1;
constexpr unsigned callSigner = 1;
constexpr unsigned callWritable = 2;
constexpr unsigned callFromTable = 4;

void appendCallCount(Bytes& out, std::size_t count) {
    appendLittleEndian(out, static_cast<std::uint32_t>(count));
}

void appendCallAccount(Bytes& out, const CallAccount& account) {
    const auto* entry = std::get_if<TableEntry>(&account.source);
    out.push_back(static_cast<std::uint8_t>((account.signer ? callSigner : 0) | (account.writable ? callWritable : 0) |
                                            (entry ? callFromTable : 0)));
    if (entry)
        append(out, std::array{entry->table, entry->index});
    else
        append(out, std::get<Address>(account.source).bytes);
}

template <class Item>
std::vector<Item> readCallList(ByteReader& reader, Item (*readItem)(ByteReader&)) {
    std::vector<Item> items;
    for (auto left = reader.read<std::uint32_t>(); left > 0 && reader.ok(); --left)
        items.push_back(readItem(reader));
    return items;
}

CallAccount readCallAccount(ByteReader& reader) {
    const unsigned flags = reader.read<std::uint8_t>();
    if (flags > (callSigner | callWritable | callFromTable))
        reader.fail();
    CallAccount account{.signer = (flags & callSigner) != 0, .writable = (flags & callWritable) != 0};
    if ((flags & callFromTable) != 0)
        account.source = TableEntry{reader.read<std::uint8_t>(), reader.read<std::uint8_t>()};
    else
        account.source = Address::read(reader);
    return account;
}

CallInstruction readCallInstruction(ByteReader& reader) {
    CallInstruction instruction;
    instruction.program = Address::read(reader);
    instruction.accounts = readCallList(reader, readCallAccount);
    append(instruction.data, reader.take(reader.read<std::uint32_t>()));
    return instruction;
}

tl::expected<Address, Reason> resolveCallAccount(const CallAccount& account,
                                                 const std::vector<const LookupTable*>& tables) {
    const auto* entry = std::get_if<TableEntry>(&account.source);
    if (!entry)
        return std::get<Address>(account.source);
    if (entry->table >= tables.size())
        return tl::unexpected(codes::tableNotListed(entry->table));
    const LookupTable& table = *tables[entry->table];
    if (entry->index >= table.entries.size())
        return tl::unexpected(codes::lookupUnresolved(entry->index, table.address, table.entries.size()));
    return table.entries[entry->index];
}

} // namespace

Bytes encodeCall(const Call& call) {
    Bytes out{callFormat};
    appendCallCount(out, call.tables.size());
    for (const Address& table : call.tables)
        append(out, table.bytes);
    appendCallCount(out, call.instructions.size());
    for (const CallInstruction& instruction : call.instructions) {
        append(out, instruction.program.bytes);
        appendCallCount(out, instruction.accounts.size());
        for (const CallAccount& account : instruction.accounts)
            appendCallAccount(out, account);
        appendCallCount(out, instruction.data.size());
        append(out, instruction.data);
    }
    return out;
}

std::optional<Call> decodeCall(ByteView bytes) {
    ByteReader reader(bytes);
    if (reader.read<std::uint8_t>() != callFormat)
        return std::nullopt;
    Call call;
    call.tables = readCallList(reader, Address::read);
    call.instructions = readCallList(reader, readCallInstruction);
    if (!reader.ok() || !reader.rest().empty())
        return std::nullopt;
    return call;
}

Lamports signatureFeesOf(const Call& call) {
    Lamports fees = signatureFee;
    for (const CallInstruction& instruction : call.instructions)
        fees.value += precompileFee(instruction.program, instruction.data).value;
    return fees;
}

tl::expected<std::vector<Instruction>, Reason> resolveCall(const Call& call, const Address& payer,
                                                           std::span<const LookupTable> tables) {
    std::vector<const LookupTable*> named;
    for (const Address& address : call.tables) {
        const auto table = std::ranges::find(tables, address, &LookupTable::address);
        if (table == tables.end())
            return tl::unexpected(codes::tableMissing(address));
        named.push_back(&*table);
    }
    std::vector<Instruction> resolved;
    for (const CallInstruction& instruction : call.instructions) {
        resolved.push_back({instruction.program, {}, instruction.data});
        for (const CallAccount& account : instruction.accounts) {
            const auto address = resolveCallAccount(account, named);
            if (!address)
                return tl::unexpected(address.error());
            if (account.signer && *address != payer)
                return tl::unexpected(codes::otherSigner(*address, payer));
            resolved.back().accounts.push_back({*address, account.signer, account.writable});
        }
    }
    return resolved;
}

} // namespace landfall
