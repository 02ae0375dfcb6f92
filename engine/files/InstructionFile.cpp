#include "engine/files/InstructionFile.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/BuildingCodes.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/TextFile.h"

#include <QFileInfo>
#include <QHash>

#include <nlohmann/json.hpp>

#include <set>

namespace landfall {
namespace {

class BadCallLine : public Error {
    using Error::Error;
};

/// An object whose every field has to be asked for: a misspelt "writable" must not pass as false.
class CallFields {
public:
    CallFields(const Json& object, const Reason& what) : m_object(object) {
        if (!object.is_object())
            throw BadCallLine(codes::mustBeJsonObject(what));
    }

    /// `alias` is web3.js's spelling.
    const Json* find(const char* name, const char* alias = nullptr) {
        const bool aliased = alias && m_object.contains(alias);
        if (aliased && m_object.contains(name))
            throw BadCallLine(codes::fieldAndAlias(std::string_view(name), std::string_view(alias)));
        const auto field = m_object.find(aliased ? alias : name);
        if (field == m_object.end())
            return nullptr;
        m_asked.insert(field.key());
        return &*field;
    }

    const std::string& text(const char* name, const char* alias = nullptr) {
        const Json* value = find(name, alias);
        expect(value && value->is_string(), name, codes::kindString());
        return value->get_ref<const std::string&>();
    }

    bool flag(const char* name, const char* alias) {
        const Json* value = find(name, alias);
        expect(!value || value->is_boolean(), name, codes::kindBoolean());
        return value && value->get<bool>();
    }

    std::uint8_t index(const char* name) {
        const Json* value = find(name);
        expect(value && value->is_number_unsigned() && value->get<std::uint64_t>() <= UINT8_MAX, name,
               codes::kindByte());
        return value->get<std::uint8_t>();
    }

    /// Empty if it is absent.
    std::span<const Json> list(const char* name, const char* alias = nullptr) {
        const Json* value = find(name, alias);
        expect(!value || value->is_array(), name, codes::kindArray());
        return value ? std::span(value->get_ref<const Json::array_t&>()) : std::span<const Json>();
    }

    void refuseOthers() const {
        for (const auto& field : m_object.items()) {
            if (!m_asked.contains(field.key()))
                throw BadCallLine(codes::fieldUnknown(quoteCell(field.key())));
        }
    }

    static void expect(bool holds, std::string_view name, const Reason& kind) {
        if (!holds)
            throw BadCallLine(codes::fieldMustBe(name, kind));
    }

private:
    const Json& m_object;
    std::set<std::string_view> m_asked;
};

Address addressInCall(std::string_view text) {
    const auto address = addressInCell(text);
    if (!address)
        throw BadCallLine(address.error());
    return *address;
}

CallAccount accountInCall(const Json& json) {
    CallFields fields(json, codes::partAccount());
    CallAccount account{.signer = fields.flag("signer", "isSigner"), .writable = fields.flag("writable", "isWritable")};
    if (json.contains("table"))
        account.source = TableEntry{fields.index("table"), fields.index("index")};
    else
        account.source = addressInCall(fields.text("address", "pubkey"));
    fields.refuseOthers();
    if (account.signer && json.contains("table"))
        throw BadCallLine(codes::tableAccountSigns());
    return account;
}

CallInstruction instructionInCall(const Json& json) {
    CallFields fields(json, codes::partInstruction());
    CallInstruction instruction{.program = addressInCall(fields.text("program", "programId"))};
    if (instruction.program == programs::computeBudget)
        throw BadCallLine(codes::computeBudgetInCall());
    for (const Json& account : fields.list("accounts", "keys"))
        instruction.accounts.push_back(accountInCall(account));
    // Writing it back catches data that lost a character or its padding.
    const std::string& text = fields.text("data");
    auto data = fromBase64(text);
    CallFields::expect(data && toBase64(*data) == text, "data", codes::kindBase64());
    instruction.data = std::move(*data);
    fields.refuseOthers();
    return instruction;
}

/// The parser keeps the last of two equal keys, so it shows as a colon that no field accounts for.
bool repeatsAField(std::string_view line, const Json& json) {
    const auto colons = [](std::string_view text) {
        std::size_t count = 0;
        bool inString = false;
        for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
            inString = inString != (text[i] == '"');
            count += !inString && text[i] == ':' ? 1 : 0;
        }
        return count;
    };
    return colons(line) != colons(dumpJson(json));
}

InstructionRow readCallLine(std::string_view line, std::int32_t number) {
    const auto json = parseJson(line);
    if (!json)
        throw BadCallLine(codes::lineNotJson());
    if (repeatsAField(line, *json))
        throw BadCallLine(codes::fieldTwice());
    CallFields fields(*json, codes::partLine());
    InstructionRow row{.line = number, .reference = toText(trimCell(fields.text("reference")))};
    CallFields::expect(!row.reference.isEmpty(), "reference", codes::kindFilledString());
    if (fields.find("after")) {
        row.after = toText(trimCell(fields.text("after")));
        CallFields::expect(!row.after.isEmpty(), "after", codes::kindFilledString());
    }
    for (const Json& table : fields.list("lookup_tables")) {
        CallFields::expect(table.is_string(), "lookup_tables", codes::kindAddresses());
        row.call.tables.push_back(addressInCall(table.get_ref<const std::string&>()));
    }
    for (const Json& instruction : fields.list("instructions"))
        row.call.instructions.push_back(instructionInCall(instruction));
    fields.refuseOthers();
    CallFields::expect(!row.call.instructions.empty(), "instructions", codes::kindFilledArray());
    return row;
}

} // namespace

InstructionFile readInstructionFile(const QString& path) {
    return parseInstructionFile(*openInputFile(path), QFileInfo(path).fileName());
}

InstructionFile parseInstructionFile(QIODevice& device, const QString& name) {
    TextFile text(device, name);
    text.checkRowLimit();
    InstructionFile file{.name = name};
    ProblemList problems;
    QHash<QString, std::size_t> rowByReference;
    while (const auto line = text.nextLine()) {
        if (trimCell(*line).empty())
            continue;
        try {
            InstructionRow row = readCallLine(trimCell(*line), text.lineNumber());
            if (!row.after.isEmpty() && !rowByReference.contains(row.after))
                problems.add(row.line, codes::afterUnknown(printable(row.after)));
            const std::size_t earlier = rowByReference.value(row.reference, file.rows.size());
            if (earlier == file.rows.size()) {
                rowByReference.insert(row.reference, earlier);
                file.rows.push_back(std::move(row));
            } else if (file.rows[earlier].call != row.call) {
                problems.add(row.line,
                             codes::referenceWithOtherCall(file.rows[earlier].line, printable(row.reference)));
            }
        } catch (const BadCallLine& bad) {
            problems.add(text.lineNumber(), bad.reason());
        }
    }
    if (file.rows.empty() && problems.empty())
        problems.add(0, codes::noCallsInFile());
    file.problems = problems.take();
    return file;
}

} // namespace landfall
