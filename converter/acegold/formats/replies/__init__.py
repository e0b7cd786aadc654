"""Language models' replies: a parser for each syntax, and one reader of the values they give."""

lazy from acegold.formats.replies.parser import MAX_REPLY_LENGTH, parse_reply

__all__ = ["MAX_REPLY_LENGTH", "parse_reply"]
