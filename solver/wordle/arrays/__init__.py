"""Words as arrays of letters. No other part of the word games sees their sort keys."""
