"""What comics, adventures and classes share about whoever plays."""
