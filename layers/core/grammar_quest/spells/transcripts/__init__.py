"""Reading transcripts, in the forms that recorders, recognisers and people write them."""
