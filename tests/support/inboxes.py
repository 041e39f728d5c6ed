"""A player who reads our mails, and replies to them."""

from email.message import EmailMessage
from email.utils import make_msgid
from textwrap import indent

EMAIL, KEY = "/v1/me/email", "inbound-key-of-the-mail-server"


class Inbox:
    """A player with a confirmed address."""

    def __init__(self, site, smtp, name, address=None, **fields):
        self.site, self.smtp, self.address = site, smtp, address or f"{name.lower()}@example.org"
        self.player = site.sign_up(name)
        site.must("PATCH", "/v1/me", fields, self.player)
        site.must("PUT", EMAIL, {"address": self.address}, self.player)
        assert site.open(self.latest().link("confirm"), "POST").status == 200

    def mails(self):
        self.site.catch_up()
        return self.smtp.to(self.address)

    def latest(self):
        return self.mails()[-1]

    def subjects(self):
        return [mail.headline for mail in self.mails() if mail.message["References"]]

    def reply(self, mail, text, **headers):
        return self.hand_in(self.written(mail, text, **headers))

    def written(self, mail, text, **headers):
        message = EmailMessage()
        usual = {"From": self.address, "To": mail.message["Reply-To"], "Message_ID": make_msgid(domain="example.org")}
        for name, value in (usual | headers).items():
            message[name.replace("_", "-")] = value
        message.set_content(f"{text}\n\nOn Friday, Underground wrote:\n{indent(mail.text, '> ')}")
        return message.as_bytes()

    def hand_in(self, raw):
        return self.site.call("POST", "/v1/mail", player=KEY, data=raw, Content_Type="message/rfc822").json["outcome"]

    def sign_in_code(self):
        assert self.site.call("POST", "/v1/sign-in", {"address": self.address.upper()}).status == 202
        return self.latest().link("/sign-in").partition("#code=")[2]
