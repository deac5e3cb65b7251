"""Outage tickets: threads join one and wait; ops resolve it and the threads go on."""
