"""Listening on the loopback address, and stopping promptly."""

import errno
import socket
import sys
import threading
from types import FrameType

import uvicorn

from wordlathe.errors import InputError, MachineError
from wordlathe.web.app import make_app
from wordlathe.web.bench import Bench

HOST = "127.0.0.1"
# The event loop waits this long for the interpreter after each system call. Python's 5 ms makes the page sluggish.
_SWITCH_SECONDS = 0.0005


class Server(uvicorn.Server):
    """The workbench on a port, which is taken at once. Port 0 is any free one."""

    def __init__(self, port: int) -> None:
        self.socket = _listen(port)
        self.address = f"http://{HOST}:{self.socket.getsockname()[1]}/"
        self.bench = Bench()
        config = uvicorn.Config(
            make_app(self.bench),
            ws="none",
            lifespan="off",
            log_level="critical",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        threading.Thread(target=self.bench.open_lexicon, daemon=True).start()
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            self.run([self.socket])
        finally:
            sys.setswitchinterval(usual)

    def stop(self) -> None:
        """Cancel the searches, so that their pages get what was found, and then close."""
        self.bench.cancel_all()
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.stop()


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"The port must be from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise MachineError(
                f"Port {port} is already in use. If the workbench is running, open http://{HOST}:{port}/. "
                "Otherwise choose another port, or give --port 0 for any free one."
            ) from None
        raise MachineError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from None
    # Connections inherit this. Without it, each small event may wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
