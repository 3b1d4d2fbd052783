"""Closing the connections that hold a place and ask for nothing."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from rulebot.web.network import LOOPBACK

IDLE_SECONDS = 30
PER_ADDRESS = 100  # a browser opens six


class Connection(H11Protocol):
    """uvicorn times a connection only from its first response, and stops at the first byte of the next request."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_a_request()
        address = self.client and self.client[0]
        neighbours = (
            each
            for each in self.connections
            if isinstance(each, Connection) and each.client and each.client[0] == address
        )
        if address != LOOPBACK and sum(1 for _ in neighbours) > PER_ADDRESS:
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._wait_for_a_request()
        super().on_response_complete()

    def _wait_for_a_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(IDLE_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()
