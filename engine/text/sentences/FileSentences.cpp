#include "engine/domain/codes/FileCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences fileSentences() {
    static const std::vector<Sentence> sentences{
        {codes::problemsLeftOut, SENTENCE("further problems, not listed: %1")},
        {.code = codes::markUnsettled,
         .text =
             SENTENCE("the mark in %1 may stand for thousands or for decimals, and no other amount settles it; choose "
                      "the decimal mark"),
         .commandLine = "the mark in %1 may stand for thousands or for decimals, and no other amount settles it; give "
                        "--decimal-mark"},
        {.code = codes::noSuchColumn,
         .text = SENTENCE("the file has no one column \"%1\"; give its heading or its number, from 1"),
         .commandLine = "--columns: the file has no one column \"%1\"; give its heading or its number, from 1"},
        {.code = codes::amountGivenTwice,
         .text = SENTENCE("one amount was given for every row, but column %1 holds amounts too; leave one of them out"),
         .commandLine = "--amount was given, but column %1 holds amounts too; leave one of them out"},
        {.code = codes::badDecimalMark,
         .text = SENTENCE("the decimal mark must be a dot or a comma"),
         .commandLine = "--decimal-mark must be a dot or a comma"},
        {.code = codes::badAmountOption,
         .text = SENTENCE("the amount for every row: %1"),
         .commandLine = "--amount: %1"},
        {.code = codes::assetAgainstOption,
         .text = SENTENCE("the file says %1, but %2 was chosen"),
         .commandLine = "the file says %1, but --mint says %2"},
        {.code = codes::unheadedDetail,
         .text =
             SENTENCE("%1 may be part of the payment, but its column has no heading; add a header, or say what each "
                      "column holds"),
         .commandLine =
             "%1 may be part of the payment, but its column has no heading; add a header, or give --columns"},
        {.code = codes::unknownEncoding,
         .text = SENTENCE("the encoding \"%1\" is not known; try UTF-8, UTF-16LE or windows-1252"),
         .commandLine = "--encoding: \"%1\" is not known; try UTF-8, UTF-16LE or windows-1252"},
        {.code = codes::nulInLine,
         .text = SENTENCE("the line holds a NUL character; remove it, or if the file is UTF-16, choose the encoding "
                          "UTF-16LE"),
         .commandLine = "the line holds a NUL character; remove it, or if the file is UTF-16, say --encoding UTF-16LE"},
        {.code = codes::wrongEncoding,
         .text = SENTENCE("this is not %1 text; save the file as UTF-8, or choose its encoding, such as windows-1252"),
         .commandLine =
             "this is not %1 text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252"},
        {codes::amountMissing, SENTENCE("the amount is missing")},
        {codes::amountNegative, SENTENCE("the amount %1 is negative")},
        {codes::amountHasExponent,
         SENTENCE("the amount %1 has an exponent, so a spreadsheet may have dropped digits; format the column as "
                  "text and enter it again")},
        {codes::notWithGivenMark, SENTENCE("%1 is not an amount with the decimal mark \"%2\"")},
        {codes::otherDecimalMark,
         SENTENCE("the amount %1 has another decimal mark than line %2; use one mark throughout")},
        {codes::amountTooLong, SENTENCE("the amount %1 has more digits than any asset can hold")},
        {codes::zeroAmountInFile, SENTENCE("the amount is zero")},
        {codes::addressMissing, SENTENCE("the address is missing")},
        {codes::addressLength, SENTENCE("it has too few or too many characters")},
        {codes::addressOfOtherChain, SENTENCE("it looks like one from another chain")},
        {codes::addressIsName, SENTENCE("names are not looked up")},
        {codes::addressHasSpace, SENTENCE("it has a space or a line break inside")},
        {codes::notInBase58, SENTENCE("base58 has no %1")},
        {codes::lookAlikeCharacter,
         SENTENCE("character %1 is not a plain letter or digit, though it may look like one")},
        {codes::notAnAddress, SENTENCE("%1 is not a Solana address: %2")},
        {codes::quoteMisplaced,
         SENTENCE("a quote is misplaced or never closes; put the whole cell in quotes, and double each quote "
                  "inside it")},
        {codes::quotePastLimit, SENTENCE("a quote opens here and does not close within the limit of 64 KiB")},
        {codes::quoteNeverCloses, SENTENCE("a quote opens here and never closes")},
        {codes::exportNotWritten, SENTENCE("cannot write the export (%1); check that the disk has room")},
        {codes::twoAddressesOnLine, SENTENCE("the line holds two addresses; put each on a line of its own")},
        {codes::cannotReadFile, SENTENCE("cannot read %1: %2")},
        {codes::fileTooLarge, SENTENCE("the file is past the limit of 512 MiB; split it")},
        {codes::workbookNotText, SENTENCE("this is a workbook (.xlsx, .xls or .ods) or an archive; save it as CSV")},
        {codes::noTemporaryCopy, SENTENCE("cannot make a temporary copy of %1: %2")},
        {codes::fileReadFailed, SENTENCE("the file cannot be read: %1")},
        {codes::lineTooLong, SENTENCE("the line is past the limit of 64 KiB")},
        {codes::tooManyLines, SENTENCE("the file is past the limit of 10,000,000 lines; remove the empty ones")},
        {codes::tooManyRows, SENTENCE("the file is past the limit of 2,000,000 rows; split it")},
        {codes::paymentAboveHeader,
         SENTENCE("this row above the header may be a payment; move it below the header, or remove it")},
        {codes::titleSkipped, SENTENCE("skipped as a title: %1")},
        {codes::noPaymentsInFile, SENTENCE("the file holds no payments")},
        {codes::columnsNotUsed, SENTENCE("columns that are not used: %1")},
        {codes::unnamedRowsAreSol, SENTENCE("rows with no mint, such as this one, are paid in SOL")},
        {.code = codes::invoicesNotChecked,
         .text = SENTENCE(
             "another column is the reference, so an invoice in column %1 could be paid twice; to check them, make that column the reference"),
         .commandLine =
             "another column is the reference, so an invoice in column %1 could be paid twice; to check them, give --columns reference=%1"},
        {codes::textWithExponent,
         SENTENCE(
             "%1 in column %2 is a long number that a spreadsheet has cut short; format the column as text and enter it again")},
        {codes::memoTooLong, SENTENCE("the memo has %1 bytes, and the limit is %2")},
        {codes::deadlineUnreadable,
         SENTENCE("the deadline %1 needs a date, a time and a zone, as in 2027-01-31T17:00:00Z")},
        {codes::baseUnitsFraction, SENTENCE("the amount %1 is in base units, which have no fractions")},
        {codes::amountPastAsset, SENTENCE("the amount %1 is more than the asset can hold")},
        {codes::tokenTypeUnpayable, SENTENCE("the token type %1 cannot be paid")},
        {codes::twoAssetsInRow, SENTENCE("the row names both %1 and %2")},
        {codes::tokenWithoutMint, SENTENCE("the row is for a token, but names no mint")},
        {codes::tooManyAssets, SENTENCE("the file is past the limit of 1,000 different assets")},
        {codes::cellSwallowsRows,
         SENTENCE("a quoted cell runs on into what looks like another payment; check the quotes")},
        {codes::lineHoldsOnly, SENTENCE("the line holds only %1; remove it, or complete the payment")},
        {codes::rowCutShort, SENTENCE("the row has only %1 of the file's %2 cells; it may be cut short")},
        {codes::rowTooWide,
         SENTENCE("the row has %1 cells, but the file has %2 columns; put a cell that holds the separator in quotes")},
        {codes::mustBeJsonObject, SENTENCE("%1 must be a JSON object")},
        {codes::fieldAndAlias, SENTENCE("\"%1\" and \"%2\" are one field; give only one")},
        {codes::kindString, SENTENCE("a string")},
        {codes::kindBoolean, SENTENCE("true or false")},
        {codes::kindByte, SENTENCE("a number from 0 to 255")},
        {codes::kindArray, SENTENCE("an array")},
        {codes::fieldUnknown, SENTENCE("the field %1 is not known here")},
        {codes::fieldMustBe, SENTENCE("\"%1\" must be %2")},
        {codes::partAccount, SENTENCE("an account")},
        {codes::tableAccountSigns, SENTENCE("an account from a lookup table cannot sign; give its address")},
        {codes::partInstruction, SENTENCE("an instruction")},
        {codes::computeBudgetInCall,
         SENTENCE("remove the ComputeBudget instruction: Landfall sets the budget and the fee")},
        {codes::kindBase64, SENTENCE("base64 with its padding")},
        {codes::lineNotJson, SENTENCE("the line is not JSON; write each call as one object on one line")},
        {codes::fieldTwice, SENTENCE("a field is given twice")},
        {codes::partLine, SENTENCE("the line")},
        {codes::kindFilledString, SENTENCE("a string that is not empty")},
        {codes::kindAddresses, SENTENCE("an array of addresses")},
        {codes::kindFilledArray, SENTENCE("an array of at least one")},
        {codes::referenceWithOtherCall, SENTENCE("line %1 has the reference \"%2\" too, with other content")},
        {codes::noCallsInFile, SENTENCE("the file holds no calls")},
        {codes::tooManyCells,
         SENTENCE("the file is past the limit of 5,000,000 filled cells; split it, or save it as CSV")},
        {codes::tooManyColumns, SENTENCE("the file is past the limit of 1,000 columns; remove the ones on the right")},
        {codes::cellTooLong, SENTENCE("a cell is past the limit of 64 KiB")},
        {codes::unpacksTooLarge,
         SENTENCE("the workbook is past the limit of 512 MiB unpacked; split it, or save it as CSV")},
        {codes::jsonMalformed, SENTENCE("this is not valid JSON; check the commas, quotes and brackets here")},
        {codes::jsonSecondList, SENTENCE("the file holds a second list, %1; keep only the one to pay")},
        {codes::jsonFieldTwice, SENTENCE("the field %1 is given twice; keep one")},
        {codes::jsonItemsNumbered,
         SENTENCE("several payments share a line, so line numbers here count the payments, from 1")},
        {codes::workbookDamaged,
         SENTENCE("the workbook is damaged (%1); open it in a spreadsheet program, and save it again or as CSV")},
        {codes::notAWorkbook,
         SENTENCE("this archive is no .xlsx or .ods workbook; unpack it, or save the list as .xlsx, .ods or CSV")},
        {codes::oldWorkbook,
         SENTENCE("this is an .xls workbook, or one with a password; save it as .xlsx without a password, or as CSV")},
        {.code = codes::severalSheets,
         .text = SENTENCE("several sheets hold addresses (%1); choose one"),
         .commandLine = "several sheets hold addresses (%1); choose one with --sheet"},
        {codes::noSuchSheet, SENTENCE("the workbook has no sheet %1; it has %2")},
        {codes::noSheetOfPayments, SENTENCE("no sheet in view holds an address; the workbook has %1")},
        {codes::sheetsNotRead, SENTENCE("the sheet %1 is read, and not %2")},
        {codes::hiddenSheet, SENTENCE("%1 (hidden)")},
        {.code = codes::sheetOfNoWorkbook,
         .text = SENTENCE("a sheet was chosen, but this file is no workbook"),
         .commandLine = "--sheet was given, but this file is no workbook"},
        {codes::secretInPlaceOfAddress,
         SENTENCE("the address cell holds what may be a secret key or a seed phrase, which is not shown here; ask "
                  "for the public address, and tell the owner to move their funds")},
        {codes::notAnAmount,
         SENTENCE("%1 is not an amount; write a plain number, with no currency or unit but the asset's own symbol")},
        {codes::numberInexact,
         SENTENCE("the number %1 has more than the 15 digits that a spreadsheet keeps; round it, or format the "
                  "column as text and enter it again")},
        {codes::settingsDamaged,
         SENTENCE("%1 is damaged; correct it, or delete it and save the names and mappings again")},
        {codes::settingsUnwritten, SENTENCE("cannot write %1: %2")},
        {codes::badTokenName,
         SENTENCE("a token's name is 2 to 20 letters and digits that begin with a letter, and is not SOL, USDC, "
                  "USDT, PYUSD or a currency")},
        {codes::tokenNameTaken, SENTENCE("%1 is the name of %2 already; remove it first")},
        {.code = codes::tooManyDecimals,
         .text = SENTENCE(
             "the amount %1 has more decimals than the asset's %2; Landfall never rounds unless it is asked to"),
         .commandLine =
             "the amount %1 has more decimals than the asset's %2; Landfall never rounds without --round-down"},
        {.code = codes::amountPastAssetOrBaseUnits,
         .text = SENTENCE("the amount %1 is more than the asset can hold; if the file is in base units, say so"),
         .commandLine =
             "the amount %1 is more than the asset can hold; if the file is in base units, give --base-units"},
        {.code = codes::columnWordUnknown,
         .text = SENTENCE("the list of columns has \"%1\", which is none of recipient, amount, mint, reference, memo, "
                          "not_after, name and ignore"),
         .commandLine = "--columns: \"%1\" is none of recipient, amount, mint, reference, memo, not_after, name and "
                        "ignore"},
        {codes::amountByContent, SENTENCE("column %1 is taken for the amounts, as the only column of numbers")},
        {.code = codes::noAmountColumn,
         .text =
             SENTENCE("no column of amounts was found; head it \"amount\", or say which it is and in which asset; or "
                      "give every row the same amount"),
         .commandLine = "no column of amounts was found; head it \"amount\", or name it and its asset with --columns "
                        "amount=NUMBER --mint ASSET; or give every row the same with --amount"},
        {.code = codes::noRecipientColumn,
         .text = SENTENCE("no column of recipients was found; head it \"recipient\", or say which it is"),
         .commandLine = "no column of recipients was found; head it \"recipient\", or name it with --columns "
                        "recipient=NUMBER"},
        {.code = codes::columnTwice,
         .text = SENTENCE("more than one column could be the %1 (%2); say which"),
         .commandLine = "more than one column could be the %1 (%2); say which with --columns %1=NUMBER"},
        {codes::rowNumbersAsAmounts,
         SENTENCE("the first column counts 1, 2, 3, so it may hold row numbers and not amounts; add a header that "
                  "says what each column is")},
        {codes::mappingApplied, SENTENCE("the columns are read by the mapping that was saved for these headings: %1")},
        {codes::hiddenColumnUsed,
         SENTENCE("column %1 is hidden, and the payments are read from it; unhide it and check it")},
        {codes::cellNotApplied,
         SENTENCE("column %1 says %2, which Landfall would not apply; remove the row, or clear the cell to pay the "
                  "amount now and in full")},
        {codes::otherNetwork, SENTENCE("column %1 says %2, which is not Solana; remove the row")},
        {codes::statusNotToPay,
         SENTENCE("column %1 says %2, so the row may be paid already or not owed; remove the row, or clear the "
                  "cell if it is owed")},
        {codes::notApproved, SENTENCE("column %1 does not say yes; remove the row, or have it approved")},
        {codes::signatureInRow,
         SENTENCE("column %1 holds what looks like a transaction's signature, so the row may be paid already; "
                  "remove the row, or clear the cell if it is owed")},
        {codes::secretInRow,
         SENTENCE("column %1 holds a secret key or a seed phrase, which is not shown here; remove it from the "
                  "file, and tell the owner to move their funds")},
        {.code = codes::otherAmountInRow,
         .text =
             SENTENCE("column %1 says %2, which may change the amount; put what is owed in one column and remove the "
                      "others, or say which column is the amount"),
         .commandLine = "column %1 says %2, which may change the amount; put what is owed in one column and remove the "
                        "others, or say which one is paid with --columns amount=NUMBER"},
        {codes::dateAhead,
         SENTENCE("column %1 says %2, which may lie ahead, and Landfall would pay now; pay the row on that day, or "
                  "clear the cell")},
        {codes::mayBeMemo,
         SENTENCE("column %1 says %2, which may be a memo that the recipient needs; head the column \"memo\" to "
                  "send it, or \"note\" to keep it off the chain")},
        {.code = codes::cellNotUnderstood,
         .text = SENTENCE("column %1 says %2, and Landfall cannot tell whether that changes the payment; say what the "
                          "column is, or head it \"note\" if it changes nothing"),
         .commandLine = "column %1 says %2, and Landfall cannot tell whether that changes the payment; say what the "
                        "column is with --columns, or, only if it changes nothing, give --columns ignore=%3"},
        {codes::rowHidden, SENTENCE("the row is hidden or filtered out; unhide it to pay it, or delete it")},
        {codes::rowStruckOut,
         SENTENCE("the row is struck out; delete it, or remove the line through it if it is owed")},
        {codes::cellUncomputed,
         SENTENCE("column %1 holds a formula with no saved result; open the workbook in a spreadsheet program, and "
                  "save it")},
        {codes::cellMerged, SENTENCE("column %1 is merged with the row above; unmerge it, and fill in each row")},
        {.code = codes::assetUnknown,
         .text =
             SENTENCE("the asset %1 in column %2 is not SOL, USDC, USDT, PYUSD or a mint's address; write the mint's "
                      "address, or give the mint this name"),
         .commandLine = "the asset %1 in column %2 is not SOL, USDC, USDT, PYUSD or a mint's address; write the mint's "
                        "address, or give the mint this name with `landfall-cli token add`"},
        {.code = codes::badMintOption,
         .text = SENTENCE("the asset \"%1\" is not SOL, USDC, USDT, PYUSD, a name of your own or a mint's address"),
         .commandLine =
             "--mint: \"%1\" is not SOL, USDC, USDT, PYUSD, a name from `landfall-cli token list` or a mint's "
             "address"},
        {codes::amountsInMoney,
         SENTENCE("%1 says that the amounts are in %2, and Landfall converts nothing; write the amounts in the "
                  "asset that is paid, and name only that asset")},
        {codes::amountsScaled,
         SENTENCE("%1 says %2, so the amounts may not be plain amounts of the asset; write them out in full, and "
                  "remove that word")},
        {.code = codes::amountsInBaseUnits,
         .text = SENTENCE("%1 says %2; if the amounts are in base units say so, and otherwise remove that word"),
         .commandLine =
             "%1 says %2; if the amounts are in base units give --base-units, and otherwise remove that word"},
        {.code = codes::assetOnlyMentioned,
         .text =
             SENTENCE("%1 says %2, but nothing names the asset to pay, which would be SOL; name it in a column headed "
                      "\"mint\", or choose it"),
         .commandLine =
             "%1 says %2, but nothing names the asset to pay, which would be SOL; name it in a column headed "
             "\"mint\", or with --mint"},
        {codes::assetContradicted, SENTENCE("%1 says %2, but %3 would be paid; correct the one that is wrong")},
        {codes::assetLeftBlank,
         SENTENCE("the row names no asset, where other rows name a token; write its asset, even if that is SOL")},
        {codes::symbolWithBaseUnits,
         SENTENCE("the amount is written in %1, but the file is read in base units; use one of the two")},
        {codes::theColumn, SENTENCE("column %1")},
        {codes::theTitle, SENTENCE("the title %1")},
        {codes::theListsName, SENTENCE("the name of the sheet or list, %1,")},
        {codes::titleAgainstPaying,
         SENTENCE("%1 says that the list is paid, withdrawn or locked; remove those words if it is owed now")},
        {codes::assetInFileName, SENTENCE("the file's name says %1, but nothing in it names an asset, so SOL is paid")},
        {codes::rowIsTotal,
         SENTENCE("this row is a total, not a payment; remove it, since only the last row can be a control total")},
        {codes::totalAgrees, SENTENCE("the total of %1 agrees with the rows above it, and is not paid")},
        {codes::totalDiffers,
         SENTENCE("the total says %1, but the rows above it add up to %2; a row may be missing or changed")},
        {codes::totalUnchecked,
         SENTENCE("the total is not paid, and could not be checked, since it or an amount above it cannot be read")},
        {.code = codes::zerosSkipped,
         .text = SENTENCE("%1 rows with an amount of zero are skipped, of which this is the first"),
         .one = SENTENCE("this row is skipped, as its amount is zero")},
        {codes::secretNotKept, SENTENCE("a cell of this row may be a secret, so it is not kept with the payment")},
    };
    return sentences;
}

} // namespace landfall
