#pragma once

#include "engine/core/SimulatedClock.h"
#include "engine/sandbox/Sandbox.h"
#include "engine/solana/Derivation.h"

namespace landfall::test {

constexpr Lamports oneSol{1'000'000'000};

inline Address addressOf(std::uint8_t number) {
    Address address;
    address.bytes.fill(number);
    return address;
}

/// A sandbox on simulated time, and a payer who holds 100 SOL.
struct Stage {
    SimulatedClock clock;
    Sandbox sandbox;
    const Keypair payer{addressOf(1).bytes};

    explicit Stage(const SandboxOptions& options = {}) : sandbox(clock, options) {
        if (!sandbox.account(payer.address()))
            sandbox.setBalance(payer.address(), Lamports(100 * oneSol.value));
    }

    [[nodiscard]] Instruction pay(const Address& recipient, Lamports lamports = oneSol) const {
        return instructions::transfer(payer.address(), recipient, lamports);
    }

    [[nodiscard]] Instruction pay(const Address& wallet, const Token& token, Amount amount) const {
        return instructions::transferChecked(token, associatedTokenAddress(payer.address(), token).address,
                                             associatedTokenAddress(wallet, token).address, payer.address(), amount);
    }

    [[nodiscard]] Instruction open(const Address& wallet, const Token& token) const {
        return instructions::createTokenAccount(token, payer.address(), associatedTokenAddress(wallet, token).address,
                                                wallet);
    }

    /// A new mint, of which the payer holds 1,000,000 base units.
    Token mint(const Address& program, const Extensions& extensions = {}) {
        const Token token{addressOf(200), program, 6};
        sandbox.createMint(token, extensions);
        sandbox.createTokenAccount(payer.address(), token, Amount(1'000'000));
        return token;
    }

    MessageDraft draft(std::vector<Instruction> instructions, MessageVersion version = MessageVersion::Legacy) {
        return {version, payer.address(), sandbox.lifetime().blockhash, std::move(instructions)};
    }

    Transaction signedPayment(const Address& recipient, std::string_view memo = "note") {
        return sign(compile(draft({pay(recipient), instructions::memo(memo)})).value(), payer);
    }
};

} // namespace landfall::test
