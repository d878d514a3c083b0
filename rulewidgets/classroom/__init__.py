"""A class that joins by phone.

    phone ◄─ websocket ─► gateway, in Jupyter's server ◄─ loopback ─► room, in the teacher's kernel

The gateway knows links and limits, and nothing of games. The room has the pupils and what they are doing.
"""

GATEWAY = "RULEWIDGETS_GATEWAY"
"""Jupyter's server tells its kernels where the gateway is, and its key, as "PORT KEY"."""

MOST_PUPILS = 200
MOST_MESSAGE_BYTES = 4096
MOST_MESSAGES_A_SECOND = 20
MOST_WRONG_CODES_A_MINUTE = 30
