"""A real IMAP server with one mailbox, on loopback."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.support.processes import Process, free_port

USER, PASSWORD = "club@games.example", 'contraseña"/1'
_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl_cert = <{certificate}
ssl_key = <{certificate.parent}/key.pem
default_login_user = {user.pw_name}
default_internal_user = {user.pw_name}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:{folder}/mail
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user.pw_uid} gid={user.pw_gid} home={folder}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Dovecot(Process):
    """`certificate` is the file that `self_signed` made."""

    def __init__(self, certificate):
        program = shutil.which("dovecot") or shutil.which("/usr/sbin/dovecot")
        if not program and not os.environ.get("CI"):
            pytest.skip("there is no dovecot on PATH")
        # It will not read mail as root, and another user cannot enter pytest's folders.
        user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        self._folder = folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
        os.chown(folder, user.pw_uid, user.pw_gid)
        self.certificate, self.port, plain_port = certificate, free_port(), free_port()
        login = f"{quote(USER, safe='')}:{quote(PASSWORD, safe='')}"
        self.url = f"imaps://{login}@127.0.0.1:{self.port}"
        self.starttls_url = f"imap+starttls://{login}@127.0.0.1:{plain_port}"
        (folder / "users").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n", encoding="utf-8")
        values = {"folder": folder, "certificate": certificate, "port": self.port, "plain_port": plain_port}
        (folder / "conf").write_text(_CONFIG.format(user=user, group=grp.getgrgid(user.pw_gid).gr_name, **values))
        super().__init__([program, "-F", "-c", folder / "conf"], folder / "log")

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @contextmanager
    def session(self):
        tls = ssl.create_default_context(cafile=self.certificate)
        with imaplib.IMAP4_SSL("127.0.0.1", self.port, ssl_context=tls, timeout=60) as imap:
            imap.authenticate("PLAIN", lambda _: f"\0{USER}\0{PASSWORD}".encode())
            yield imap

    def deliver(self, *mails, flags=None, folder="INBOX"):
        with self.session() as imap:
            imap.create(f'"{folder}"')
            for raw in mails:
                assert imap.append(f'"{folder}"', flags, None, raw)[0] == "OK"

    def flags(self):
        """Those of each mail in the inbox."""
        with self.session() as imap:
            imap.select(readonly=True)
            listed = filter(None, imap.uid("FETCH", "1:*", "FLAGS")[1])
            return [b" ".join(sorted(set(imaplib.ParseFlags(each)) - {rb"\Recent"})).decode() for each in listed]
