"""One self-contained HTML page: scores, the analyses as charts, and a browser of events."""

from acegold.commands.report.page import Report as Report
from acegold.commands.report.page import report as report
