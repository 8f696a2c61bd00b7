"""Change now or wait? An exact solver for football substitution decisions.

The public API is the list in ``__init__.pyi``. Each name loads on first use, so that a command pays only
for the libraries it needs.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
