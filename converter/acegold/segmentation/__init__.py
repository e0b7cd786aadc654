"""Native sentences and tokens, which lose no annotation.

`tokens` and `breaks` read the text alone. The annotations then change the result in two ways
only: they remove sentence breaks and they cut tokens.
"""

from acegold.segmentation.sentences import segment
