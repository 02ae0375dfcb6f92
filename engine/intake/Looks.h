#pragma once

#include "engine/core/SecondCore.h"
#include "engine/intake/Draft.h"
#include "engine/solana/Derivation.h"

namespace landfall {

/// What an address says by itself. Finding that out is most of the work of checking a row.
struct Looks {
    bool isInOneCase = false;
    bool isOnCurve = false;
    DerivedAddress tokenAccount; ///< Where the row is in a token.
};

/// Make it as soon as the rows are sorted, so that a second core can work while the other checks run.
class RecipientLooks {
public:
    explicit RecipientLooks(const Draft& draft);

    /// Of the row at this place in `Draft::order`.
    Looks at(std::size_t place) { return m_looks.value().at(place); }
    /// Until this is called, the draft must keep its rows and its assets.
    void stop() { m_looks.reset(); }

private:
    std::optional<SecondCore<Looks>> m_looks;
};

} // namespace landfall
