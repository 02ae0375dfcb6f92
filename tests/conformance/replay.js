// Reads the cases as the sandbox played them, gives the same accounts and bytes to the real runtime, and compares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { FailedTransactionMetadata, LiteSVM } from 'litesvm';

// LiteSVM knows only its own blockhash. Signatures are still verified.
const svm = new LiteSVM().withBlockhashCheck(false).withTransactionHistory(0n);

/** The runtime's error as a node words it, from Rust's debug text. */
function errorOf(result) {
  if (!(result instanceof FailedTransactionMetadata)) return '';
  return result.toString().match(/err: (.*?), meta: /)[1]
    .replace(/^(\w+)$/, '"$1"')
    .replace(/^InstructionError\((\d+), Custom\((\d+)\)\)$/, '{"InstructionError":[$1,{"Custom":$2}]}')
    .replace(/^InstructionError\((\d+), (\w+)\)$/, '{"InstructionError":[$1,"$2"]}')
    .replace(/^(\w+)\((\d+)\)$/, '{"$1":$2}')
    .replace(/^(\w+) \{ (\w+): (\d+) \}$/, '{"$1":{"$2":$3}}');
}

function put({ address, lamports, owner, data }) {
  svm.setAccount({
    address, lamports: BigInt(lamports), programAddress: owner, data: Buffer.from(data, 'base64'), executable: false,
  });
}

function get({ address }) {
  const { lamports = 0n, programAddress = '1'.repeat(32), data = [] } = svm.getAccount(address);
  return { address, lamports: String(lamports), owner: programAddress, data: Buffer.from(data).toString('base64') };
}

const sum = accounts => accounts.reduce((total, { lamports }) => total + BigInt(lamports), 0n);

function replay({ before, bytes }) {
  before.forEach(put);
  const error = errorOf(svm.inner.sendVersionedTransaction(Buffer.from(bytes, 'base64')));
  const after = before.map(get);
  return { error, fee: String(sum(before) - sum(after)), after };
}

/** What LiteSVM should give. In three places it is no cluster, and there the sandbox follows the cluster. */
function expectedOf({ name, before, error, fee, after }) {
  // A cluster charges the fee when a transaction cannot be loaded (SIMD-0191).
  const uncharged = { fee: '0', after: before };
  if (error === '"MaxLoadedAccountsDataSizeExceeded"') return { error, ...uncharged };
  if (error === '"ProgramAccountNotFound"') return { error: '"InvalidProgramForExecution"', ...uncharged };
  // LiteSVM has a smaller memo program, which aborts where the original returns an error.
  if (name.startsWith('a memo that is not UTF-8'))
    return { error: error.replace('InvalidInstructionData', 'ProgramFailedToComplete'), fee, after };
  return { error, fee, after };
}

function check(played) {
  const { provokes, error } = played;
  assert.deepEqual(expectedOf(played), replay(played));
  assert.ok(provokes ? error.includes(provokes) : !error, `it should give ${provokes || 'success'}, not ${error || 'success'}`);
}

const cases = readFileSync(0, 'utf8').trim().split('\n').map(line => JSON.parse(line));
let failures = 0;
for (const played of cases) {
  try {
    check(played);
  } catch (difference) {
    failures++;
    console.log(`FAIL ${played.name}, with + for the sandbox and - for the runtime\n${difference.message}\n`);
  }
}
console.log(`The sandbox and the real runtime agree on ${cases.length - failures} of ${cases.length} transactions.`);
process.exitCode = failures ? 1 : 0;
