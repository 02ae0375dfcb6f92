#include "engine/solana/Subscriptions.h"

#include "engine/core/Error.h"
#include "engine/solana/ProgramAddress.h"

namespace landfall::subscriptions {
namespace {

enum class Action : std::uint8_t {
    InitAuthority = 0,
    CreatePlan = 7,
    Collect = 10,
    Subscribe = 11,
    Cancel = 12,
    Resume = 13
};

Bytes dataOf(Action action) {
    return {static_cast<std::uint8_t>(action)};
}

AccountMeta reads(const Address& address) {
    return {address, false, false};
}

AccountMeta writes(const Address& address) {
    return {address, false, true};
}

AccountMeta signs(const Address& address) {
    return {address, true, false};
}

AccountMeta signsAndPays(const Address& address) {
    return {address, true, true};
}

void appendSigned(Bytes& data, std::int64_t number) {
    appendLittleEndian(data, static_cast<std::uint64_t>(number));
}

void appendTerms(Bytes& data, const PlanTerms& plan, std::int64_t createdAt) {
    append(data, plan.token.mint.bytes);
    appendLittleEndian(data, plan.amount.value);
    appendLittleEndian(data, plan.periodHours);
    appendSigned(data, createdAt);
}

/// Places that are not used hold zeros.
void appendList(Bytes& data, std::vector<Address> addresses) {
    require(addresses.size() <= mostListedAddresses, "a plan's list fits its places");
    addresses.resize(mostListedAddresses);
    for (const Address& address : addresses)
        append(data, address.bytes);
}

Address eventAuthority() {
    return programAddress(program, {asBytes("event_authority")}).address;
}

} // namespace

DerivedAddress planAddress(const PlanTerms& plan) {
    Bytes id;
    appendLittleEndian(id, plan.id);
    return programAddress(program, {asBytes("plan"), plan.owner.bytes, id});
}

Address authorityAddress(const PlanTerms& plan, const Address& subscriber) {
    return programAddress(program, {asBytes("SubscriptionAuthority"), subscriber.bytes, plan.token.mint.bytes}).address;
}

Address subscriptionAddress(const PlanTerms& plan, const Address& subscriber) {
    const Address planAccount = planAddress(plan).address;
    return programAddress(program, {asBytes("subscription"), planAccount.bytes, subscriber.bytes}).address;
}

Instruction createPlan(const PlanTerms& plan, const PlanLimits& limits) {
    require(limits.metadataUri.size() <= metadataUriBytes, "a plan's URI fits its place");
    Bytes data = dataOf(Action::CreatePlan);
    appendLittleEndian(data, plan.id);
    appendTerms(data, plan, 0); // The program sets the time of creation.
    appendSigned(data, limits.endsAt);
    appendList(data, limits.destinations);
    appendList(data, limits.pullers);
    append(data, asBytes(limits.metadataUri));
    data.resize(data.size() + metadataUriBytes - limits.metadataUri.size());
    return {program,
            {signsAndPays(plan.owner), writes(planAddress(plan).address), reads(plan.token.mint),
             reads(programs::system), reads(plan.token.program)},
            data};
}

Instruction initAuthority(const PlanTerms& plan, const Address& subscriber, const Address& tokenAccount) {
    return {program,
            {signsAndPays(subscriber), writes(authorityAddress(plan, subscriber)), reads(plan.token.mint),
             writes(tokenAccount), reads(programs::system), reads(plan.token.program)},
            dataOf(Action::InitAuthority)};
}

Instruction subscribe(const PlanTerms& plan, const Address& subscriber, std::int64_t planCreatedAt,
                      std::int64_t authorityInitId) {
    const DerivedAddress planAccount = planAddress(plan);
    Bytes data = dataOf(Action::Subscribe);
    appendLittleEndian(data, plan.id);
    data.push_back(planAccount.bump);
    appendTerms(data, plan, planCreatedAt);
    appendSigned(data, authorityInitId);
    return {program,
            {signsAndPays(subscriber), reads(plan.owner), reads(planAccount.address),
             writes(subscriptionAddress(plan, subscriber)), reads(authorityAddress(plan, subscriber)),
             reads(programs::system), reads(eventAuthority()), reads(program)},
            data};
}

Instruction cancel(const PlanTerms& plan, const Address& subscriber) {
    return {program,
            {signs(subscriber), reads(planAddress(plan).address), writes(subscriptionAddress(plan, subscriber)),
             reads(eventAuthority()), reads(program)},
            dataOf(Action::Cancel)};
}

Instruction resume(const PlanTerms& plan, const Address& subscriber, std::optional<std::int64_t> expiresAt) {
    Bytes data = dataOf(Action::Resume);
    if (expiresAt)
        appendSigned(data, *expiresAt);
    return {program,
            {signs(subscriber), reads(planAddress(plan).address), writes(subscriptionAddress(plan, subscriber)),
             reads(authorityAddress(plan, subscriber)), reads(eventAuthority()), reads(program)},
            data};
}

Instruction collect(const PlanTerms& plan, const Address& subscriber, const Address& caller,
                    const Address& receiverAccount) {
    Bytes data = dataOf(Action::Collect);
    appendLittleEndian(data, plan.amount.value);
    append(data, subscriber.bytes);
    append(data, plan.token.mint.bytes);
    return {program,
            {writes(subscriptionAddress(plan, subscriber)), reads(planAddress(plan).address),
             reads(authorityAddress(plan, subscriber)), writes(associatedTokenAddress(subscriber, plan.token).address),
             writes(receiverAccount), signs(caller), reads(plan.token.mint), reads(plan.token.program),
             reads(eventAuthority()), reads(program)},
            data};
}

} // namespace landfall::subscriptions
