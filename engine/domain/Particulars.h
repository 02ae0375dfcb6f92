#pragma once

#include <QStringList>

#include <vector>

namespace landfall {

/// What a file says about a payment in plain text. It stays in the ledger, and never goes on chain.
struct Particulars {
    struct Field {
        QString heading;
        QString text;
        bool operator==(const Field&) const = default;
    };

    QString name; ///< Of the person or firm that is paid.
    QString email;
    std::vector<Field> fields; ///< Every filled cell, those of the name and the email too, in the file's order.
    bool operator==(const Particulars&) const = default;

    /// "Team: Design; Note: for March"
    [[nodiscard]] QString text() const {
        QStringList parts;
        for (const Field& field : fields)
            parts << field.heading + ": " + field.text;
        return parts.join("; ");
    }
};

} // namespace landfall
