"""Ways to choose a guess. `registry` names them, and says what one must do."""
