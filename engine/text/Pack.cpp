#include "engine/text/Pack.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/StatementCodes.h"
#include "engine/text/FieldValue.h"

namespace landfall {
namespace {

constexpr const char* packFormat = "landfall-statement-1";

Fields fieldsOfMovement(const Movement& movement) {
    Fields fields;
    fields["kind"] = field(movement.kind);
    fields["base_units"] = field(movement.amount);
    fields["signature"] = field(movement.signature);
    fields["time"] = field(movement.time);
    fields["recipient"] = field(movement.recipient);
    fields["received_base_units"] = movement.recipient ? field(movement.received) : Fields();
    fields["name"] = field(movement.name);
    fields["reference"] = field(movement.reference);
    fields["run"] = field(movement.run);
    return fields;
}

Fields totalsOfKinds(const Statement& statement) {
    Fields totals;
    for (const std::string_view name : namesOf(MovementKind{}))
        totals[std::string(name)] = field(statement.sum(fromName<MovementKind>(name).value()));
    return totals;
}

/// Null is empty.
QString packedText(const Json& value) {
    return value.is_null() ? QString() : toText(value.get_ref<const std::string&>());
}

template <class Value>
Value neededInPack(const std::optional<Value>& value) {
    if (!value)
        throw Refusal(codes::notAPack());
    return *value;
}

template <class Id>
std::optional<Id> packedId(const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(neededInPack(Id::fromText(packedText(value))));
}

std::optional<Timestamp> packedTime(const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(neededInPack(parseRfc3339(packedText(value))));
}

Total packedUnits(const Json& value) {
    const auto amount = parseAmount(value.get_ref<const std::string&>(), 0);
    if (!amount)
        throw Refusal(codes::notAPack());
    return *amount;
}

Movement packedMovement(const Json& fields) {
    Movement movement{neededInPack(fromName<MovementKind>(fields.at("kind").get<std::string>())),
                      packedUnits(fields.at("base_units")), packedId<Signature>(fields.at("signature")),
                      packedTime(fields.at("time"))};
    const bool isUnexplained =
        movement.kind == MovementKind::UnexplainedIn || movement.kind == MovementKind::UnexplainedOut;
    // A line without a signature would escape the check.
    if (isUnexplained == movement.signature.has_value())
        throw Refusal(codes::notAPack());
    if (movement.kind != MovementKind::Payment)
        return movement;
    movement.recipient = neededInPack(packedId<Address>(fields.at("recipient")));
    movement.received = packedUnits(fields.at("received_base_units"));
    movement.name = packedText(fields.at("name"));
    movement.reference = packedText(fields.at("reference"));
    movement.run = packedText(fields.at("run"));
    return movement;
}

Asset packedAsset(const Json& fields) {
    Asset asset{std::nullopt, printable(packedText(fields.at("asset")))};
    if (const auto mint = packedId<Address>(fields.at("mint")))
        asset.token = Token{*mint, neededInPack(packedId<Address>(fields.at("token_program"))),
                            fields.at("decimals").get<std::uint8_t>()};
    if (fields.at("decimals") != asset.decimals())
        throw Refusal(codes::notAPack());
    return asset;
}

Statement packedStatement(const Json& fields) {
    if (fields.at("format") != packFormat)
        throw Refusal(codes::notAPack());
    Statement statement{neededInPack(packedId<Blockhash>(fields.at("genesis"))),
                        neededInPack(packedId<Address>(fields.at("account"))),
                        packedAsset(fields),
                        {packedTime(fields.at("from")), packedTime(fields.at("until"))},
                        neededInPack(packedTime(fields.at("made_at"))),
                        packedUnits(fields.at("opening")),
                        packedUnits(fields.at("closing"))};
    statement.openedAfter = packedId<Signature>(fields.at("opened_after"));
    statement.closedAfter = packedId<Signature>(fields.at("closed_after"));
    for (const Json& movement : fields.at("movements"))
        statement.movements.push_back(packedMovement(movement));
    if (fields.at("totals") != Json(totalsOfKinds(statement)))
        throw Refusal(codes::notAPack());
    return statement;
}

} // namespace

std::string packOf(const Statement& statement) {
    const std::optional<Token>& token = statement.asset.token;
    Fields fields;
    fields["format"] = packFormat;
    fields["genesis"] = field(statement.genesis);
    fields["account"] = field(statement.account);
    fields["asset"] = field(statement.asset.symbol);
    fields["mint"] = field(statement.asset.mint());
    fields["token_program"] = token ? field(token->program) : Fields();
    fields["decimals"] = statement.asset.decimals();
    fields["from"] = field(statement.period.from);
    fields["until"] = field(statement.period.until);
    fields["made_at"] = field(statement.madeAt);
    fields["opened_after"] = field(statement.openedAfter);
    fields["closed_after"] = field(statement.closedAfter);
    fields["opening"] = field(statement.opening);
    fields["totals"] = totalsOfKinds(statement);
    fields["closing"] = field(statement.closing);
    fields["agrees"] = statement.agrees();
    fields["differences"] = listField(statement.differences, [](const Reason& difference) {
        return Fields{{"code", codeField(difference)}, {"message", field(difference)}};
    });
    fields["caution"] = field(statement.caution);
    fields["movements"] = listField(statement.movements, fieldsOfMovement);
    return dumpFields(fields) + '\n';
}

Statement readPack(std::string_view text) {
    try {
        return packedStatement(neededInPack(parseJson(text)));
    } catch (const Json::exception&) {
        throw Refusal(codes::notAPack());
    }
}

} // namespace landfall
