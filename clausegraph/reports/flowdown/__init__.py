"""What a prime contract flows down, in each format."""
