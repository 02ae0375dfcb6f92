#pragma once

#include "engine/text/Numbers.h"
#include "models/Status.h"

#include <QVariant>

namespace landfall {

/// What kit::CellDelegate reads besides Qt's own roles.
enum CellRole {
    StatusRole = Qt::UserRole + 1, ///< A Status, drawn as its icon and word.
    KindRole,                      ///< A CellStyle, as an int.
    CopyRole,                      ///< What copying the cell gives.
    ToneRole,                      ///< A Tone for the text, as an int.
};

enum class CellStyle {
    Words,
    Identifier, ///< Monospace, and elided in the middle.
    Number,     ///< Right-aligned.
    Amount,     ///< Right-aligned, and never cut short so that it could be misread.
};

/// One cell of any table. A model's `data()` can be `return TableCell::amount(…).data(role);`.
struct TableCell {
    QString text; ///< In full: the delegate elides.
    CellStyle kind = CellStyle::Words;
    Tone tone = Tone::Plain;
    std::optional<Status> status;
    QString plain; ///< For copying, where the text is dressed for reading.

    /// Outside text, made one printable line.
    static TableCell words(const QString& text, Tone tone = Tone::Plain);
    static TableCell identifier(const QString& text);
    static TableCell number(std::int64_t number);
    static TableCell amount(const Asset& asset, Total units);
    /// A program call has neither.
    static TableCell recipientOf(const Payment& payment);
    static TableCell amountOf(const Payment& payment);
    static TableCell time(Timestamp time);
    static TableCell of(const Status& status);

    /// The tooltip is plain text: the delegate escapes it.
    [[nodiscard]] QVariant data(int role) const;
};

/// "1,250.50 USDC". An unnamed token's mint is shortened.
QString shortMoneyText(const Asset& asset, Total units);
/// "2026-12-25 17:30:05 CET", in the user's zone.
QString exactTimeText(Timestamp time);
/// "2026-12-25 17:30:05 UTC (3 min ago)"
QString timeWithAge(Timestamp time);

} // namespace landfall
