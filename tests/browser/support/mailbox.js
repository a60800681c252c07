import { once } from "node:events";
import { expect } from "@playwright/test";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback, which keeps what it is sent. */
export async function startMailbox() {
  const unread = [];
  const refused = new Set();
  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      done(refused.has(address) ? Object.assign(new Error("unknown"), { responseCode: 550 }) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then(({ subject, text, html }) => {
        unread.push({ recipients, subject, text, html });
        done();
      }, done);
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");

  return {
    url: `smtp://127.0.0.1:${smtp.server.address().port}`,
    /** The addresses that it answers with 550. */
    refused,
    /** Waits for the next mail to this address whose link has this path, and takes it out. */
    async take(address, path) {
      const linkIn = ({ text }) => text.match(/http\S+/g)?.find((link) => link.includes(path));
      const position = () => unread.findIndex((mail) => mail.recipients.includes(address) && linkIn(mail));
      await expect.poll(position, { message: `a mail to ${address} with ${path}` }).not.toBe(-1);
      const [mail] = unread.splice(position(), 1);
      return { ...mail, link: linkIn(mail) };
    },
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
