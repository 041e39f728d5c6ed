"""The pages that a mail's links lead to. Scanners open them too, so only their buttons change anything."""

from flask import Blueprint, Response
from markupsafe import Markup

from api.http.call import Call
from api.http.endpoints import Endpoint
from api.page.plain import plain_page
from api.schemas.notices import MailLinkQuery
from domain.language import Language, Text
from service.accounts import players
from service.mail import mailbox
from service.mail.mailbox import CONFIRM_PATH, STOP_PATH

_BUTTON = Markup('<form method="post"><button class="primary">{}</button></form>')

mail_links = Blueprint("mail_links", __name__)


def confirm_address(call: Call) -> Response:
    call.count()
    address = mailbox.confirm(call.app, call.query["code"], dry_run=call.request.method != "POST")
    if call.request.method == "POST":
        done = Text("Confirmed. Notices of your games now go to {address}.", address=address)
        return _page(call, Text("Your address is confirmed"), done)
    question = Text("Should the notices of your games go to {address}?", address=address)
    return _page(call, Text("Confirm your address for Underground"), question, Text("Confirm my address"))


def stop_mails(call: Call) -> Response:
    """A mail program's own button posts here too (RFC 8058)."""
    call.count()
    mailbox.stop(call.app, call.query["code"], dry_run=call.request.method != "POST")
    if call.request.method == "POST":
        done = Text(
            "Stopped. You can still sign in with this address, and start the mails again on the Account screen."
        )
        return _page(call, Text("The mails are stopped"), done)
    warning = Text("You will not be told by mail when it is your turn, and your games' clocks will go on running.")
    return _page(call, Text("Stop these mails"), warning, Text("Stop these mails"))


for _path, _view in ((CONFIRM_PATH, confirm_address), (STOP_PATH, stop_mails)):
    _handler = Endpoint("GET", _path, "open", query=MailLinkQuery).handler(_view)
    mail_links.add_url_rule(_path, view_func=_handler, methods=["GET", "POST"])


def _language(call: Call) -> Language:
    account = players.find(call.app, mailbox.owner_of(call.query["code"]))
    return account.lang if account and not call.header("Accept-Language") else call.language


def _page(call: Call, title: Text, detail: Text, button: Text | None = None) -> Response:
    language = _language(call)
    form = _BUTTON.format(button.render(language)) if button else None
    return plain_page(language, title.render(language), detail.render(language), form=form)
