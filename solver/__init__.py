"""word-solver's public Python API. Whatever is not named here may change.

>>> game = Database().new_game("termo")
>>> game.play("carro:GBGBG")
>>> game.suggestions()
"""

import lazy_loader

# The names are listed in __init__.pyi. Each is imported on first use, so that a command loads
# only what it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
