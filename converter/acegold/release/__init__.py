"""Find the release's documents in an archive or directory, and read them into records."""

from acegold.release.documents import count_annotations, read_document, read_documents
from acegold.release.files import is_large_archive
from acegold.release.pairs import FilePair, Release, find_release, split_into_batches
