#include "engine/files/Headings.h"

#include "engine/files/Wordlist.h"

namespace landfall {
namespace {

struct HeadingRule {
    HeadingRule(HeadingMeaning meaning, const QString& pattern) : meaning(meaning), words(pattern) {}

    HeadingMeaning meaning;
    Wordlist words;
};

std::optional<HeadingMeaning> firstFit(const std::vector<HeadingRule>& rules, const QString& folded) {
    for (const HeadingRule& rule : rules) {
        if (rule.words.has(folded))
            return rule.meaning;
    }
    return std::nullopt;
}

const QString numberSuffix = "(id|no|nr|num|number|nummer|ref|reference)";

std::vector<HeadingRule> appliedHeadings() {
    using enum ColumnRole;
    return {
        {{Recipient},
         "(?!sol$)(recipients?|receiver|payee|beneficiary|destination|owner|to)?(sol|solana)?"
         "(wallets?|account)?(address|addresses|addr|pubkey|publickey)?"},
        {{Amount},
         "(payment|payout|token|transfer|ui)?(amounts?|amt)(in)?(sol|usdc|lamports|baseunits)?(due|owed|topay|tosend|value)?|"
         "(sol|usdc)(amount)?|lamports|baseunits|value|quantity|qty|payout|tokens|"
         "betrag|montant|importe|monto|cantidad|valor|quantia|quantidade|importo|bedrag|kwota|částka|belopp|beløb|beløp|"
         "summa|összeg|tutar|miktar|jumlah|sốtiền|sốlượng|сумма|сума|количество|ποσό|金额|金額|数量|數量|支給額|支払額|금액|수량|"
         "المبلغ|סכום|राशि"},
        {{Mint},
         "(token|asset)?(mint|symbol)(address)?|(token|asset|contract)address|"
         "(pay|payment|payout|payable|send|transfer|receiving|reward|settlement|denomination|amount|spl|crypto)?"
         "(token|asset|currency|coin|ccy)(name|code|mint)?|ticker|units?|denomination|denominatedin|pay(able)?in|crypto|"
         "währung|devise|moneda|moeda|valuta|waluta|parabirimi|matauang|валюта|токен|币种|幣種|代币|通貨|통화"},
        {{Reference}, "(payment)?(reference|ref)(id|no|number)?|externalid"},
        {{Reference, ReferenceKind::Invoice},
         "(vendor|supplier)?(invoice|inv|bill|rechnungs?|facture|factura|fatura|fattura|factuur|faktura)" +
             numberSuffix + "?|(n|no|numéro)(de)?(facture|factura|fattura)|请求书号|发票号码?|請求書番号"},
        {{Reference, ReferenceKind::StaffNumber},
         "(employee|emp|staff|personnel|personal|payroll|worker|contractor)" + numberSuffix +
             "|matricule|社員番号|工号"},
        {{Memo},
         "(tx|transaction|transfer|payment|deposit|exchange|onchain|destination)?memo(or)?(tag|id|text)?|tag(or)?memo|"
         "(destination|dest|deposit|exchange)tag(memo)?"},
        {{NotAfter}, "notafter|deadline|validuntil|expiry|expires(at)?"},
        {{TokenType}, "tokentype"},
    };
}

std::vector<HeadingRule> checkedHeadings() {
    using enum ColumnRole;
    return {
        {{Network},
         "(payment|payout|destination|withdrawal)?(network|chain|blockchain)(id|name)?|cluster|netzwerk|réseau|сеть|网络"},
        {{Status},
         "(payment|payout|pay|tx|transaction|transfer|invoice|approval)?(status|state)|result|outcome|action|"
         "(zahlungs)?status|statut|état|estado|stato|situação|durum|статус|状态|狀態|状況|ステータス|상태"},
        {{Stopper},
         "(is|already|date|amount|total)?(paid|sent|done|claimed|processed|completed?|settled|transferred|distributed|"
         "airdropped|executed|disbursed|received|refunded)(out|on|at|date|amount|by|yn)?|"
         "(is|on)?(hold|skip|excluded?|cancell?ed|void|blocked|banned|blacklisted|flagged|disqualified|duplicate|sybil)|"
         "donotpay|leftout|(aus)?(be|ge)zahlt|erledigt|payé|pagado|pago|pagato|betaald|оплачено|выплачено|已支付|已付|支払済み?|"
         "(payment|payout|transfer)?(tx|txn|trx|transaction)(hash|sig|signature|link|url)?|txid|txnid|hash|sig|signature|"
         "solscan(link)?|explorer(link|url)?"},
        {{Approval},
         "(is)?(approved|approve|approval|eligible|included?|valid|verified|active|enabled|qualified|whitelisted|"
         "shouldpay|send)|kyc(passed|ok|done|verified|status)?|freigegeben|genehmigt|aprobado|approuvé"},
        {{Terms},
         "lock(ed)?(until|date|amount|tokens|period)?|notbefore|(send|pay|execute|release)(at|on|after)|releasedate|"
         "frequency|interval|duration|delay|term|repeats?|instal+ments?|decimals|multiplier|"
         "(from|sender|payer)(wallet|address)?|source(wallet|address|account)|dauer|laufzeit|durée|duración"},
        {{PayDate}, "(pay|payment|payout|execution|transfer|send|value|effective)(date|time|day)"},
        {{Tag}, "tags?|paymentid|message|comment"},
        {{.role = OtherAmount, .mayBeAmount = true},
         "(total|net|final)?(rewards?|prize|allocation|airdrop|grant|bounty|salary|stipend|pay|payment|payout|payable|"
         "earnings|refund|owed|due|topay|tosend)?(amount)?|netto|sum|summe|gehalt|salaire|salario"},
    };
}

std::vector<HeadingRule> keptHeadings() {
    using enum ColumnRole;
    return {
        {{Name},
         "(your|full|legal|first|last|middle|given|family|sur|display|employee|staff|payee|recipient|beneficiary|receiver|"
         "vendor|supplier|contractor|contributor|member)?name|employee|vendor|supplier|contractor|contributor|member|"
         "person|vorname|nachname|mitarbeiter|nom|prénom|nombre|apellidos?|nome|cognome|naam|имя|фио|фамилия|姓名|名字|氏名|名前|이름"},
        {{Note},
         "notes?|comments|remarks?|description|details|reason|purpose|for|info|internalmemo|"
         "notiz|bemerkung|kommentar|beschreibung|remarques?|notas?|observaciones|комментарий|примечание"},
        {{Label},
         "n|no|nr|num|number|sn|sno|srno|slno|row|line|index|idx|item|count|id|uuid|rank|place|position|error|"
         "(street|postal|mailing|home)address|city|zip(code)?|post(al)?code|country|age|year|month|week|quarter|"
         "(pay|billing)?period(start|end)?|timestamp|(created|updated|submitted|joined)(at|on)?|"
         "(invoice|due|hire|birth|join|issue)date|(hourly|daily|day|exchange|fx)?rate|(unit|token)?price|"
         "(total)?(hours|days|points|score|votes|xp)(worked)?|level|tier|balance|holdings?|costcent(er|re)|glcode|"
         "department|dept|team|role|jobtitle|approvedby|approver|referrer|referredby|序号|番号|번호"},
    };
}

} // namespace

std::optional<HeadingMeaning> exactMeaningOf(const QString& folded) {
    static const std::array groups{appliedHeadings(), checkedHeadings(), keptHeadings()};
    if (folded.isEmpty())
        return std::nullopt;
    for (const std::vector<HeadingRule>& rules : groups) {
        if (const auto meaning = firstFit(rules, folded))
            return meaning;
    }
    return std::nullopt;
}

HeadingMeaning looseMeaningOf(const QString& folded) {
    using enum ColumnRole;
    static const std::vector<HeadingRule> rules{
        {{Terms}, ".*(lockup|vesting|cliff|unlock|locked|duration|memo(?!r)).*|(vest|schedule|recurr).*"},
        {{Stopper}, ".*(txhash|txnhash|txsig|transactionhash|transactionsig|alreadypaid|paidon|paidat|datepaid).*"},
        {{OtherAmount},
         ".*(amount|bonus|deduct|withh|discount|gross|brutto|adjust|reimburs|percent).*|"
         ".*(fees?|tax|taxes|total|share)|vat|tips?|extra|advance|weight"},
        {{Label},
         ".*(mail|phone|mobile|handle|username|nickname|discord|telegram|twitter|github|newsletter|iagree|"
         "youagree|consent|follow|timestamp|birthday).*|.+(number|nummer|count)|"
         "(user|member|customer|vendor|supplier|order|project|task|ticket|tax|account|record|row|submission|"
         "response|po)(id|no)"},
    };
    return firstFit(rules, folded).value_or(HeadingMeaning());
}

bool qualifiesAmount(const QString& folded) {
    static const Wordlist words(
        "net|gross|total|due|owed|to|pay|send|in|of|en|em|в|the|required|optional|ui|whole|decimal|"
        "base|units|per|each|wallet|recipient|person|spl|token|final|eg|(q|h|w|fy|week)?\\d+|"
        "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?");
    return words.has(folded) || exactMeaningOf(folded) || looseMeaningOf(folded).role != ColumnRole::Unknown;
}

bool speaksOfWallet(const QString& folded) {
    static const Wordlist words(".*(wallet|address|pubkey|publickey|solana).*");
    return words.has(folded);
}

bool isEmailHeading(const QString& folded) {
    static const Wordlist words(".*(email|mail$|correo|courriel|почта|邮箱|メール).*");
    return words.has(folded);
}

} // namespace landfall
