"""A class that joins by phone.

    phone ◄─ websocket ─► door, in Jupyter's server ◄─ loopback ─► room, in the teacher's kernel

The door knows links and limits, and nothing of games. The room has the pupils and what they are doing.
"""

DOOR = "RULEWIDGETS_DOOR"
"""Jupyter's server tells its kernels where the door is, and its key, as "PORT KEY"."""

MOST_PUPILS = 200
MOST_MESSAGE_BYTES = 4096
MOST_MESSAGES_A_SECOND = 20
MOST_WRONG_CODES_A_MINUTE = 30
