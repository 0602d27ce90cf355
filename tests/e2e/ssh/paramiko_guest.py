"""Logs in to the gateway at the given loopback port by each method, and names those that work."""

import sys
import threading

import paramiko

LOGINS = {
    "none": lambda link: link.auth_none("Ada"),
    "password": lambda link: link.auth_password("Ada", "anything"),
    "key": lambda link: link.auth_publickey("Ada", paramiko.ECDSAKey.generate()),
    "interactive": lambda link: link.auth_interactive("Ada", lambda *prompts: []),
}

for method, log_in in LOGINS.items():
    with paramiko.Transport(("127.0.0.1", int(sys.argv[1]))) as link:
        # Paramiko has no public way to see the answer to a close.
        answered = threading.Event()
        link._channel_handler_table = {
            **link._channel_handler_table,
            paramiko.common.MSG_CHANNEL_CLOSE: lambda *message: answered.set(),
        }
        link.start_client()
        log_in(link)
        channel = link.open_session()
        channel.get_pty("xterm")
        channel.invoke_shell()
        screen = b""
        while b"Ada" not in screen:
            screen += channel.recv(4096) or sys.exit(f"{method}: no menu with the name")
        channel.close()
        if answered.wait(10):
            print(method, flush=True)
