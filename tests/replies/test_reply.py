"""Replies in the formats of the common mail programs. The samples are written for these tests."""

import base64
import quopri
import random
import textwrap
from html import escape

import pytest

from domain.notation import ParseError, read_turn
from service.mail.replies import LARGEST_MAIL, MARKER, read_reply

HEAD = "From: Ana Ruiz <Ana@Example.org>\nTo: play+key@games.example\n"
US = "Underground <play+key@games.example>"
TURN = "pick 1\nconquer 2 13\nend"
EXAMPLES = (
    "Your turn in round 1. For example, you could send one of these, each on its line:\npick 0\nconquer 7\nresign"
)
EN, ES = (f"{MARKER.render(language)}\n\n{EXAMPLES}" for language in ("en", "es"))
WROTE = f"On Fri, Jan 15, 2027 at 8:00 AM {US} wrote:"
FROM = f"From: {US}\nSent: Friday, January 15, 2027 8:00 AM\nTo: Ana\nSubject: Your turn in round 1"
DE = f"De: {US}\nEnviado el: viernes, 15 de enero de 2027 8:00\nPara: Ana\nAsunto: Te toca en la ronda 1"


def quoted(text):
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def html(text):
    return escape(text).replace("\n", "<br>")


def mail(body, kind="text/plain", charset="utf-8", label=None, encoding="8bit", head=HEAD):
    encode = {"8bit": bytes, "base64": base64.encodebytes, "quoted-printable": quopri.encodestring}[encoding]
    head += f"Content-Type: {kind}; charset={label or charset}\nContent-Transfer-Encoding: {encoding}\n\n"
    return head.encode() + encode(body.encode(charset))


def multipart(subtype, *parts, head=HEAD):
    line = f"--{subtype}".encode()
    body = b"".join(line + b"\n" + part + b"\n" for part in parts) + line + b"--\n"
    return f"{head}Content-Type: multipart/{subtype}; boundary={subtype}\n\n".encode() + body


# What each program puts after the player's text.
PLAIN = {
    "nothing": "",
    "gmail": f"\n\n{WROTE}\n\n{quoted(EN)}",
    "gmail, wrapped": f"\n\n{WROTE.replace(' wrote', chr(10) + 'wrote')}\n\n{quoted(EN)}",
    "gmail, es": f"\n\nEl vie, 15 ene 2027 a las 8:00, Underground (<\nplay@games.example>)\nescribió:\n\n{quoted(ES)}",
    "gmail, cut in the address": f"\n\nOn Fri, Jan 15, 2027 Underground <play@games.example\n> wrote:\n\n{quoted(EN)}",
    "iphone": f"\n\nSent from my iPhone\n\n> On 15 Jan 2027, at 08:00, {US} wrote:\n> \n> \ufeff{quoted(EN)[2:]}",
    "apple, es": f"\n\nEnviado desde mi iPad\n\n> El 15 ene 2027, a las 8:00, {US} escribió:\n>\n{quoted(ES)}",
    "thunderbird": f"\n\nEl 15/1/27 a las 8:00, Underground escribió:\n{quoted(ES)}\n-- \nAna Ruiz\n+34 600 000 000",
    "outlook": f"\n\nAna Ruiz\nHead of Sales\n\n{FROM}\n\n{EN}",
    "outlook, old": f"\n\n-----Mensaje original-----\n{DE}\n\n{ES}",
    "outlook, web": f"\n________________________________\n{DE}\n\n{ES}",
    "outlook, phone": f"\n\nGet Outlook for iOS<https://aka.example/o>\n________________________________\n{FROM}\n{EN}",
    "outlook, prefixed": f"\n\n-----Original Message-----\n{FROM}\n\n{quoted(EN)}",
    "yahoo": f"\n    On Friday, January 15, 2027 at 08:00:00 AM GMT, {US} wrote:  \n \n {EN}",
    "samsung": f"\nEnviado desde mi Galaxy\n-------- Mensaje original --------{DE.replace(chr(10), ' ')} {ES}",
    "german": f"\n\nAm 15.01.27 um 08:00 schrieb {US}:\n{quoted(EN)}",
    "german, verb first": f"\n\nAm 15.01.2027 08:00 schrieb Underground:\n\n{quoted(EN)}",
    "polish": f"\n\nW dniu 15.01.2027 o 09:00, Klub pisze:\n{quoted(EN)}",
    "russian": f"\nпт, 15 янв. 2027 в 09:00, {US}:\n\n{quoted(EN)}",
    "swedish, wrapped": f"\n\nDen fre 15 jan. 2027 kl 09:00 skrev Klubben <\nplay@games.example>:\n\n{quoted(EN)}",
    "norwegian": f"\n\ntir. 5. jan. 2027 kl. 09.00 skrev Klubben\n<play@games.example>:\n{quoted(EN)}",
    "japanese": f"\n\niPhoneから送信\n\n2027年1月15日(金) 9:00 {US}:\n{quoted(EN)}",
    "no verb": f"\n2027/1/15 Club <play@games.example>\n\n{quoted(EN)}",
    "no year": f"\n\nEl 15 de enero, Club escribió:\n{quoted(EN)}",
    "legal, es": f"\n\nEste mensaje es confidencial y de uso exclusivo.\n\n{WROTE}\n{quoted(EN)}",
    "no date": f"\n\nClub schreef:\n{quoted(EN)}",
    "outlook, it": f"\n\nDa: Club\nInviato: venerdì 15 gennaio 2027 09:00\nA: Ana\nOggetto: Underground\n\n{EN}",
    "outlook, da": f"\n*Fra:* Club [mailto:\nplay@games.example]\n*Sendt:* 15. januar 2027\n*Til:* Ana\n\n{EN}",
    "outlook, a game's name": f"\n\n{FROM.replace('Your turn in round 1', 'Underground: conquer 4 (k3xq7m)')}\n\n{EN}",
    "phone, fr": f"\n\nEnvoyé de mon iPhone 12\n\nLe 15 janv. 2027 à 09:00, {US} a écrit :\n\n{quoted(EN)}",
    "phone, de": f"\nVon meinem Mobilgerät gesendet\n{quoted(EN)}",
    "farewell, fr": f"\n\nCordialement,\nAnne\n12 rue du Port\n06 12 34 56 78\n\n{WROTE}\n{quoted(EN)}",
    "forward": f"\n\n---------- Forwarded message ---------\n{FROM}\n\n{EN}",
    "bare marker": f"\n{EN}",
    "farewell": f"\n\nUn saludo,\nAnita\n\n{WROTE}\n{quoted(EN)}",
    "legal": f"\n\nThis email is confidential. We forbid its copying or\nuse.\n\n{WROTE}\n{quoted(EN)}",
    "legal, below": f"\n\n{WROTE}\n{quoted(EN)}\n\nQueda prohibido su uso. Ley 3/2018, de 5 de diciembre.",
}
HTML = {
    "gmail": '<div class="gmail_signature">Anita, Acme</div><br><div class="gmail_quote"><div class="gmail_attr">'
    f'{html(WROTE)}<br></div><blockquote class="gmail_quote"><table><tr><td>{html(EN)}</table></blockquote></div>',
    "apple": '<br><div dir="ltr">Sent from my iPhone</div><blockquote type="cite">'
    f'{html(WROTE)}</blockquote><blockquote type="cite"><style>p {{}}</style>{html(ES)}</blockquote>',
    "thunderbird": f'<div class="moz-cite-prefix">{html(WROTE)}<br></div><blockquote>{html(EN)}</blockquote>',
    "outlook": "<p class=MsoNormal><o:p>&nbsp;</o:p></p><!--[if mso]>pick 0<![endif]--><div style='border-top:solid'>"
    f"<p><b>From:</b> {html(FROM[6:])}</p></div><p>{html(EN)}</p>",
    "outlook, web": f'<div id="appendonsend"></div><hr><div id="divRplyFwdMsg"><b>Van:</b> U</div>{html(EXAMPLES)}',
    "yahoo": f'<div class="ydp1yahoo_quoted"><div>{html(WROTE)}</div><div>{html(EN)}</div></div>',
}


def turn_in(raw):
    """Its commands, its messages and its word on a take-back; or None if it is refused."""
    try:
        turn = read_turn(read_reply(raw).text)
    except ParseError:
        return None
    return "\n".join(dict.fromkeys(typed.command for typed in turn.typed)), turn.said, turn.takeback


def written(own, program):
    kind, tail = program
    return (f"<div>{html(own)}</div>" if kind == "text/html" else own) + tail, kind


PROGRAMS = {name: ("text/plain", tail) for name, tail in PLAIN.items()}
PROGRAMS |= {f"{name} (html)": ("text/html", tail) for name, tail in HTML.items()}
each_program = pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)


@each_program
def test_only_the_players_own_text_is_read(program):
    reply = read_reply(mail(*written(TURN, program)))
    assert (reply.text, reply.doubt, reply.automatic) == (TURN, None, False)


@each_program
@pytest.mark.parametrize("turn", ["conquer 2", "end\nsay Good luck"])
def test_so_is_a_turn_that_ends_otherwise(program, turn):
    assert read_reply(mail(*written(turn, program))).text == turn


@each_program
def test_a_reply_with_nothing_of_its_own_is_doubted(program):
    reply = read_reply(mail(*written("", program)))
    assert (reply.text, "no text of its own" in str(reply.doubt)) == ("", True)


@pytest.mark.parametrize("encoding", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize(
    ("label", "charset", "talk"),
    [
        *((name, name, "¡Qué volcán!") for name in ("utf-8", "iso-8859-15", "macintosh")),
        *((label, "utf-8", "¡Ñu!") for label in ("x-unknown", "punycode")),
        *(("iso-8859-1", charset, "“5 €”, Ben") for charset in ("cp1252", "utf-8-sig")),
        ("iso-8859-8-i", "iso8859-8", "בהצלחה"),
        ("gb2312", "gbk", "祝你好運"),
        ("ks_c_5601-1987", "cp949", "똠방각하"),
        ("iso-2022-jp", "iso-2022-jp", "頑張って"),
        ("windows-874", "cp874", "โชคดี"),
    ],
)
def test_talk_is_decoded_by_its_label_as_browsers_do(encoding, label, charset, talk):
    assert read_reply(mail(f"say {talk}\n{EN}", "text/plain", charset, label, encoding)).text == f"say {talk}"


def test_a_wrong_label_matters_only_in_the_players_own_words():
    assert read_reply(mail(f"fin\n{ES}", charset="cp1252", label="utf-8")).text == "fin"
    assert "character set" in str(read_reply(mail("decir ¡olé!", charset="cp1252", label="utf-8")).doubt)


def test_a_senders_name_is_decoded_by_its_label_too():
    reply = read_reply(mail("end\n" + "דנה", head="From: =?iso-8859-8-i?q?=E3=F0=E4?= <dana@example.org>\n"))
    assert (reply.text, reply.unread) == ("end", "")


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("text/plain; format=flowed", "conquer 2 \n13\n-- \nAnita"),
        ("text/plain; format=Flowed; delsp=yes", "conquer 2 1 \n3"),
        ("text/plain; format=flowed", f"{WROTE}\n{quoted(EN)}\nconquer 2 13"),
        ("text/plain", f"Hi,\n\n{WROTE}\n{quoted(EN)}\n\nconquer 2 13\n\nThanks!\nAna"),
        ("text/html", f"{html(WROTE)}<blockquote>{html(EN)}</blockquote>conquer&nbsp;2\n<b>1</b>3"),
        ("text/html", "<title>end</title><p>conquer 2 <s>7</s> 13</p>"),
    ],
)
def test_flowed_lines_markup_and_an_answer_below_a_marked_quote_are_read(kind, body):
    assert read_reply(mail(body, kind)).text == "conquer 2 13"


@pytest.mark.parametrize(
    "body",
    [
        f"pick 1\n\n{WROTE}\n{quoted(EN)}\n\nend",
        f"{WROTE}\n> pick 0\n\npick 1\n\n> conquer 7\n\nconquer 2",
        f"{WROTE}\n> {MARKER}\n> You could send\npick 0",
        f"{WROTE}\n{quoted(EN)}\n\n{FROM}\n\npick 0",
        f"{FROM}\n\n{EN}\n\nend",
        f"pick 1\n{FROM}\n\n{quoted(EN)}\n\nend",
        f"{WROTE}\n\n{EXAMPLES}",
        quoted(TURN),
        "pick 1\n-- \nAna\nend",
        "pick 1\nThanks\nPS: and conquer 7",
        "conquer 2\n--\n13",
        f"pick 1\nend {WROTE}\n{quoted(EN)}",
        "pick 1\n" + "words " * 5000,
        "pick 1\nThanks\nconqer 2",
        "pick 1\nThanks\nsay good luck",
        "pick 1\nThanks\npreview",
        "Just a test\npick 1",
        f"Do not play this\n\n{WROTE}\n{quoted(EN)}\n\npick 1",
        "On Friday Club <play@games.example\n> wrote:\n\npick 0",
        f"say hi {WROTE}\n{quoted(EN)}",
    ],
    ids=range(20),
)
def test_a_move_that_may_or_may_not_be_meant_is_doubted(body):
    reply = read_reply(mail(body))
    assert (reply.text, bool(reply.doubt)) == ("", True)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "line", ["edn", "conqer 7", "13", "and then take 7", "With sword", "with swrod", "I will decline my race", "7=2"]
)
def test_a_slip_is_never_taken_for_a_signature(gap, line):
    assert turn_in(mail(f"conquer 2{gap}{line}\n\n{WROTE}\n{quoted(EN)}")) is None


@pytest.mark.parametrize(("line", "unread"), [("Good luck!", "Good luck!"), ("-- \nGood luck!", ""), ("Ana", "")])
def test_words_that_may_be_the_players_own_are_not_left_out_in_silence(line, unread):
    reply = read_reply(mail(f"{TURN}\n\n{line}\n\n{WROTE}\n{quoted(EN)}"))
    assert (reply.text, reply.unread) == (TURN, unread)


def test_the_html_is_preferred_and_attachments_are_not_read():
    wrapped, whole = (
        mail("end # or I could\nconquer 7", head=""),
        mail("end # or I could conquer 7", "text/html", head=""),
    )
    attached = mail("resign", head="Content-Disposition: attachment\n")
    forwarded = b"Content-Type: message/rfc822\n\n" + mail("resign")
    raw = multipart("mixed", multipart("alternative", wrapped, whole, head=""), attached, forwarded)
    assert read_reply(raw).text == "end # or I could conquer 7"


def test_a_mail_that_was_cut_short_is_doubted():
    raw = multipart("mixed", mail("conquer 17", head=""))
    assert "damaged" in str(read_reply(raw[: raw.rindex(b"7")]).doubt)


def test_addresses_and_ids_are_read():
    head = (
        'Delivered-To: Play+A@games.example\nFrom: "bo@example.org, Ñu" <Ana@Example.org>\n'
        "To: =?utf-8?q?=C3=81rbitro?= <play+b@games.example>,\n play+a@games.example\nCc: Club: bo@example.org;\n"
        "Message-ID:\n <Own@example.org>\nReferences: <1@games.example>\n <2@games.example>\n"
        "In-Reply-To: <2@games.example>\n"
    )
    reply = read_reply(mail("end", head=head).replace(b"\n", b"\r\n"))
    assert reply.recipients == ("play+a@games.example", "play+b@games.example", "bo@example.org")
    assert reply.message_id == "<Own@example.org>"


@pytest.mark.parametrize(
    ("header", "automatic"),
    [
        *((header, True) for header in ("Auto-Submitted: auto-replied", "Precedence: Bulk", "X-Autoreply: yes")),
        *((header, True) for header in ("Return-Path: <>", "List-Id: <club.example>", "Subject: Read: Your turn")),
        ("From: MAILER-DAEMON (Mail Delivery System)", True),
        ("Content-Type: multipart/report; report-type=disposition-notification; boundary=x", True),
        ("X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent", True),
        ("Subject: =?iso-8859-1?Q?Respuesta_autom=E1tica:_Te_toca?=", True),
        ("Subject: Respuesta automática: Te toca", True),
        ("Auto-Submitted: No (a person)", False),
        ("X-Auto-Response-Suppress: DR, OOF, AutoReply", False),
        ("Subject: Re: Out of office league: Your turn", False),
    ],
)
def test_mail_from_a_program_is_known(header, automatic):
    assert read_reply(f"{header}\n\nend".encode()).automatic == automatic


HOSTILE = {
    "too large": mail("end\n" + "x" * LARGEST_MAIL),
    "nested parts": b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(9000)),
    "nested mails": b"Content-Type: message/rfc822\n\n" * 9000,
    "many parts": multipart("mixed", *[b"\nend"] * 5000),
    "many lines": mail("\r" * 900_000),
    "huge parameter": b'Content-Type: multipart/mixed; a="' + b";" * 900_000 + b"\n\n",
    "broken parameter": b"Content-Type: multipart/mixed; boundary*=a; boundary*0=b\n\n",
    "nested comments": b"From: " + b"(" * 900_000 + b"\n\n",
    "many recipients": (b"To: " + b"a:" * 900 + b"\n") * 500 + b"\n",
    "open tags": mail("<a " * 45_000, "text/html"),
    "open quotes": mail('<a b="' * 45_000, "text/html"),
    "open comments": mail("<!--" * 45_000, "text/html"),
    "nested quotes": mail("<blockquote>" * 45_000 + "end", "text/html"),
    "many tags": mail("<br>" * 200_000 + "end", "text/html"),
    "long name": mail("<" + "a" * 900_000, "text/html"),
    "huge entity": mail("&#" + "1" * 900_000, "text/html"),
    "one line": mail("On 1 " * 200_000),
    "many short lines": mail("say a\n" + "a\n" * 9_000),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_mail_is_doubted(name):
    assert read_reply(HOSTILE[name]).doubt


@pytest.mark.parametrize("seed", range(4))
def test_no_quoted_command_is_played_however_the_quote_is_wrapped(seed):
    chance, played = random.Random(seed), 0
    for _ in range(100):
        width, lines = chance.randint(20, 80), chance.choice(list(PLAIN.values())).split("\n")
        tail = "\n".join(textwrap.fill(line, width, break_long_words=False) for line in lines)
        assert turn_in(mail(tail)) is None
        turn = turn_in(mail(TURN + tail, encoding=chance.choice(["8bit", "base64", "quoted-printable"])))
        assert turn in ((TURN, [], None), None)
        played += bool(turn)
    assert played > 70


OPENINGS = [
    "If you take my mushrooms again next round, I swear that I will just",
    "Si vuelves a quitarme las setas en la próxima ronda, te juro que Ana y yo vamos a",
    "Well played! Ben and I think that you have left us nothing better to do than to",
]
ENDINGS = ["resign.", "end", "conquer 4 9", "me rindo", "agree", "undo it all", "give up"]


@pytest.mark.parametrize("opening", OPENINGS, ids=range(len(OPENINGS)))
@pytest.mark.parametrize("start", ["say", "conquer 7; say", "#"])
def test_long_talk_wrapped_at_any_width_is_never_a_move_and_never_cut_short(start, opening):
    chance, whole = random.Random(0), 0
    for ending in ENDINGS:
        line = f"{start} {opening} {ending}"
        meant = turn_in(mail(f"pick 0\n{line}"))
        assert meant[0] == ("pick 0\nconquer 7" if "7" in start else "pick 0")
        for width in range(len(start), len(line) + 1):
            wrapped = textwrap.fill(line, width, break_long_words=False)
            turn = turn_in(mail(f"pick 0\n{wrapped}" + chance.choice(["", PLAIN["gmail"], PLAIN["iphone"]])))
            assert turn in (meant, None), wrapped
            whole += bool(turn)
    assert whole > 50


@pytest.mark.parametrize(
    ("text", "commands", "said"),
    [
        ("say Good luck, Ben\npick 0\nend", "pick 0\nend", "Good luck, Ben"),
        (f"say {OPENINGS[0]}\n\nresign", "resign", OPENINGS[0]),
        (f'say "{OPENINGS[0]}\nresign.\n\nThanks"\nend', "end", f"{OPENINGS[0]} resign. Thanks"),
        (f"end\nsay {OPENINGS[0]}\nwalk away.\n-- \nAna", "end", f"{OPENINGS[0]} walk away."),
        (f"say {OPENINGS[0]}\n{WROTE}\n{quoted(EN)}", "", OPENINGS[0]),
    ],
    ids=range(5),
)
def test_talk_whose_end_is_clear_is_sent_whole(text, commands, said):
    assert turn_in(mail(text)) == (commands, [said], None)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_mail_gives_either_a_text_or_a_doubt(seed):
    chance = random.Random(seed)
    scraps = [b"\n", b"\r", b"\0", b"\xff", b"=?", b"?=", b"*", b"'", b'"', b"<", b">", b"(", b";", b"--", b"=", b":"]
    for _ in range(200):
        part = mail(*written(TURN, chance.choice(list(PROGRAMS.values()))), head="")
        raw = bytearray(multipart("mixed", part, head=f"{HEAD}Subject: =?utf-8?b?w7E=?=\n"))
        for _ in range(chance.randint(1, 8)):
            place = chance.randrange(chance.choice([250, len(raw)]))
            raw[place : place + chance.randint(0, 3)] = chance.choice(scraps)
        reply = read_reply(bytes(raw))
        assert bool(reply.text) != bool(reply.doubt)
