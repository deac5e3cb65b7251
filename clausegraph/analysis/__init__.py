"""What an analysis requires of a contract, from the packs, the prime and the playbooks together."""
