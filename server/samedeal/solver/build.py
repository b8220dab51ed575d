"""Which build of the solver this is: the source itself, or what mypyc made of it."""

import sys
from importlib.machinery import ExtensionFileLoader


def is_compiled() -> bool:
    """Importing this package has loaded every game's modules, so they need only be looked at."""
    return any(
        isinstance(module.__loader__, ExtensionFileLoader)
        for name, module in sys.modules.copy().items()
        if name.startswith("samedeal.solver.")
    )
