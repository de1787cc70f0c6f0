"""Ways to choose a guess. `registry` names them, and `protocol` says what one must do."""
