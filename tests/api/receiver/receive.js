// Takes webhooks on a free port of this machine, and checks each with the Standard Webhooks library.
// It prints its URL, reads the secret from stdin, and then prints a line of JSON for each delivery until stdin ends.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { Webhook } from 'standardwebhooks';

const input = createInterface({ input: process.stdin });
const verifier = once(input, 'line').then(([secret]) => new Webhook(secret));

/**
 * @param {Buffer} body
 * @param {import('node:http').IncomingHttpHeaders} headers
 * @returns {Promise<{event: unknown} | {rejected: string}>}
 */
async function verdictOn(body, headers) {
  try {
    return { event: (await verifier).verify(body, headers) };
  } catch (error) {
    return { rejected: error.message };
  }
}

const server = createServer((request, response) => {
  const parts = [];
  request.on('data', (part) => parts.push(part));
  // A sender that is killed halfway never gets here, and so has delivered nothing.
  request.on('end', async () => {
    const verdict = await verdictOn(Buffer.concat(parts), request.headers);
    console.log(JSON.stringify(verdict));
    response.writeHead('rejected' in verdict ? 400 : 204).end();
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
input.on('close', () => {
  server.close();
  server.closeAllConnections();
});
