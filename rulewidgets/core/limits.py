"""Sizes past which input is refused at once. All are far above real use."""

FILE_BYTES = 10_000_000
UPLOAD_BYTES = 7_000_000  # as base64, it must fit in one of Jupyter's messages of 10 MB
TABLE_BYTES = 1_000_000
NESTING = 20
MOVES = 100_000
CARDS = 10_000
NAME_LENGTH = 100
MOVE_LENGTH = 1_000
CARD_TEXT_LENGTH = 500
CARD_NUMBER = 999
PICTURE_BYTES = 300_000
COUNTER = 10**9
