"""What differs between two analyses: the contract's words, the regulation's, and the results. All pure."""
