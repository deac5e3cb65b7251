"""The FAR clause table, and the clauses that must flow down to a subcontract."""
