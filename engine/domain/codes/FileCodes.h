#pragma once

#include "engine/core/Reason.h"

// Codes about reading a file. FileSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> problemsLeftOut{"problems_left_out"};
constexpr ReasonCode<1> markUnsettled{"mark_unsettled"};
constexpr ReasonCode<1> columnWordUnknown{"column_word_unknown"};
constexpr ReasonCode<1> noSuchColumn{"no_such_column"};
constexpr ReasonCode<2> columnTwice{"column_twice"};
constexpr ReasonCode<0> noRecipientColumn{"no_recipient_column"};
constexpr ReasonCode<0> noAmountColumn{"no_amount_column"};
constexpr ReasonCode<1> amountGivenTwice{"amount_given_twice"};
constexpr ReasonCode<0> badDecimalMark{"bad_decimal_mark"};
constexpr ReasonCode<1> badMintOption{"bad_mint_option"};
constexpr ReasonCode<1> badAmountOption{"bad_amount_option"};
constexpr ReasonCode<2> assetAgainstOption{"asset_against_option"};
constexpr ReasonCode<1> unheadedDetail{"unheaded_detail"};
constexpr ReasonCode<2> cellNotApplied{"cell_not_applied"};
constexpr ReasonCode<1> unknownEncoding{"unknown_encoding"};
constexpr ReasonCode<0> nulInLine{"nul_in_line"};
constexpr ReasonCode<1> wrongEncoding{"wrong_encoding"};
constexpr ReasonCode<0> amountMissing{"amount_missing"};
constexpr ReasonCode<1> amountNegative{"amount_negative"};
constexpr ReasonCode<1> amountHasExponent{"amount_has_exponent"};
constexpr ReasonCode<1> notAnAmount{"not_an_amount"};
constexpr ReasonCode<2> notWithGivenMark{"not_with_given_mark"};
constexpr ReasonCode<2> otherDecimalMark{"other_decimal_mark"};
constexpr ReasonCode<1> amountTooLong{"amount_too_long"};
constexpr ReasonCode<0> zeroAmountInFile{"zero_amount_in_file"};
constexpr ReasonCode<0> addressMissing{"address_missing"};
constexpr ReasonCode<0> addressLength{"address_length"};
constexpr ReasonCode<0> addressOfOtherChain{"address_of_other_chain"};
constexpr ReasonCode<0> addressIsName{"address_is_name"};
constexpr ReasonCode<0> addressHasSpace{"address_has_space"};
constexpr ReasonCode<1> notInBase58{"not_in_base58"};
constexpr ReasonCode<1> lookAlikeCharacter{"look_alike_character"};
constexpr ReasonCode<2> notAnAddress{"not_an_address"};
constexpr ReasonCode<0> quoteMisplaced{"quote_misplaced"};
constexpr ReasonCode<0> quotePastLimit{"quote_past_limit"};
constexpr ReasonCode<0> quoteNeverCloses{"quote_never_closes"};
constexpr ReasonCode<1> exportNotWritten{"export_not_written"};
constexpr ReasonCode<0> twoAddressesOnLine{"two_addresses_on_line"};
constexpr ReasonCode<2> cannotReadFile{"cannot_read_file"};
constexpr ReasonCode<0> fileTooLarge{"file_too_large"};
constexpr ReasonCode<0> workbookNotText{"workbook_not_text"};
constexpr ReasonCode<2> noTemporaryCopy{"no_temporary_copy"};
constexpr ReasonCode<1> fileReadFailed{"file_read_failed"};
constexpr ReasonCode<0> lineTooLong{"line_too_long"};
constexpr ReasonCode<0> tooManyLines{"too_many_lines"};
constexpr ReasonCode<0> tooManyRows{"too_many_rows"};
constexpr ReasonCode<0> paymentAboveHeader{"payment_above_header"};
constexpr ReasonCode<1> titleSkipped{"title_skipped"};
constexpr ReasonCode<0> noPaymentsInFile{"no_payments_in_file"};
constexpr ReasonCode<1> columnsNotUsed{"columns_not_used"};
constexpr ReasonCode<0> unnamedRowsAreSol{"unnamed_rows_are_sol"};
constexpr ReasonCode<0> rowIsTotal{"row_is_total"};
constexpr ReasonCode<2> memoTooLong{"memo_too_long"};
constexpr ReasonCode<1> deadlineUnreadable{"deadline_unreadable"};
constexpr ReasonCode<1> baseUnitsFraction{"base_units_fraction"};
constexpr ReasonCode<2> tooManyDecimals{"too_many_decimals"};
constexpr ReasonCode<1> amountPastAsset{"amount_past_asset"};
constexpr ReasonCode<1> tokenTypeUnpayable{"token_type_unpayable"};
constexpr ReasonCode<2> twoAssetsInRow{"two_assets_in_row"};
constexpr ReasonCode<1> assetUnknown{"asset_unknown"};
constexpr ReasonCode<0> tokenWithoutMint{"token_without_mint"};
constexpr ReasonCode<0> tooManyAssets{"too_many_assets"};
constexpr ReasonCode<0> cellSwallowsRows{"cell_swallows_rows"};
constexpr ReasonCode<1> lineHoldsOnly{"line_holds_only"};
constexpr ReasonCode<2> rowCutShort{"row_cut_short"};
constexpr ReasonCode<2> rowTooWide{"row_too_wide"};
constexpr ReasonCode<1> mustBeJsonObject{"must_be_json_object"};
constexpr ReasonCode<2> fieldAndAlias{"field_and_alias"};
constexpr ReasonCode<0> kindString{"kind_string"};
constexpr ReasonCode<0> kindBoolean{"kind_boolean"};
constexpr ReasonCode<0> kindByte{"kind_byte"};
constexpr ReasonCode<0> kindArray{"kind_array"};
constexpr ReasonCode<1> fieldUnknown{"field_unknown"};
constexpr ReasonCode<2> fieldMustBe{"field_must_be"};
constexpr ReasonCode<0> partAccount{"part_account"};
constexpr ReasonCode<0> tableAccountSigns{"table_account_signs"};
constexpr ReasonCode<0> partInstruction{"part_instruction"};
constexpr ReasonCode<0> computeBudgetInCall{"compute_budget_in_call"};
constexpr ReasonCode<0> kindBase64{"kind_base64"};
constexpr ReasonCode<0> lineNotJson{"line_not_json"};
constexpr ReasonCode<0> fieldTwice{"field_twice"};
constexpr ReasonCode<0> partLine{"part_line"};
constexpr ReasonCode<0> kindFilledString{"kind_filled_string"};
constexpr ReasonCode<0> kindAddresses{"kind_addresses"};
constexpr ReasonCode<0> kindFilledArray{"kind_filled_array"};
constexpr ReasonCode<2> referenceWithOtherCall{"reference_with_other_call"};
constexpr ReasonCode<0> noCallsInFile{"no_calls_in_file"};

} // namespace landfall::codes
